import {
  MAX_MARKUP_DEPTH,
  MAX_PAGES,
  MAX_TEXT_CHARACTERS,
  MAX_UNZIPPED_BYTES,
} from '@core/materials/reading-limits';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { docxFromXml, makeDocx } from '../../../tests/support/files/docx';
import { compoundFile, makeDoc, makePpt } from '../../../tests/support/files/legacy-office';
import { makeEpub, makeHtml, makeRtf } from '../../../tests/support/files/markup';
import { makeOdf } from '../../../tests/support/files/open-document';
import { zipParts } from '../../../tests/support/files/office-zip';
import { drawPdf, makePdf } from '../../../tests/support/files/pdf';
import { read } from '../../../tests/support/files/read';
import { makeXlsx } from '../../../tests/support/files/xlsx';
import { AppError } from '../platform/errors';

const PAGES = [{ heading: 'Tides', paragraphs: ['The Moon raises two tides a day.'] }];
const SLIDES = [{ title: 'Tides', bullets: ['Two a day'] }];
const hugePng = Buffer.from(
  '89504e470d0a1a0a0000000d49484452000100000001000008020000000000000000',
  'hex',
);

function circularDoc() {
  const file = makeDoc([['plain', 'Tides']]);
  const [table, directory] = [file.readInt32LE(0x4c), file.readInt32LE(0x30)];
  file.writeInt32LE(directory, 512 * (table + 1) + 4 * directory);
  return file;
}

describe('a file that cannot be read', () => {
  it.each([
    ['PDF', drawPdf([{}], { locked: true })],
    [
      'DOCX or PPTX',
      compoundFile({ EncryptionInfo: Buffer.alloc(8), EncryptedPackage: Buffer.alloc(8) }),
    ],
    ['DOC', makeDoc([['plain', 'Tides']], { encrypted: true })],
    ['PPT', makePpt(SLIDES, { encrypted: true })],
  ])('names the password of a protected %s', async (_, file) => {
    await expect(read(file)).rejects.toMatchObject({
      status: 422,
      code: 'FILE_PASSWORD_PROTECTED',
      message: expect.stringContaining('password'),
    });
  });

  it.each<[string, string, () => Uint8Array | string]>([
    ['no bytes', 'FILE_EMPTY', () => ''],
    ['only blank lines', 'FILE_EMPTY', () => ' \r\n\r\n'],
    ['a blank PDF', 'FILE_NO_TEXT', () => drawPdf([{}])],
    ['a blank DOCX', 'FILE_NO_TEXT', () => docxFromXml('<w:p/>')],
    ['half a PDF', 'FILE_DAMAGED', () => makePdf(PAGES).subarray(0, 300)],
    ['half a DOCX', 'FILE_DAMAGED', () => makeDocx(PAGES).subarray(0, 300)],
    ['a DOC whose sectors link in a circle', 'FILE_DAMAGED', circularDoc],
    ['half a JPEG', 'FILE_DAMAGED', () => Buffer.from('ffd8ffe00010', 'hex')],
    [
      'a program',
      'FILE_UNSUPPORTED',
      () => Uint8Array.from({ length: 999 }, (_, at) => (at * at) % 251),
    ],
    ['a zip of notes', 'FILE_UNSUPPORTED', () => zipParts({ 'notes.txt': 'Tides' })],
    ['half an RTF', 'FILE_DAMAGED', () => makeRtf('Tides rise twice a day.').subarray(0, -6)],
    [
      'an e-book with DRM',
      'FILE_UNSUPPORTED',
      () =>
        makeEpub(['Tides'], {
          'META-INF/encryption.xml': '<e><CipherReference URI="book/a.xhtml"/></e>',
        }),
    ],
    [
      'a locked ODT',
      'FILE_PASSWORD_PROTECTED',
      () => zipParts({ 'META-INF/manifest.xml': '<m><encryption-data/></m>' }),
    ],
    [
      'a page nested too deep',
      'UNZIPPED_TOO_LARGE',
      () => makeHtml('<div>'.repeat(MAX_MARKUP_DEPTH)),
    ],
    [
      'an RTF nested too deep',
      'UNZIPPED_TOO_LARGE',
      () => makeRtf('{'.repeat(MAX_MARKUP_DEPTH + 1)),
    ],
    [
      'too many slides',
      'TOO_MANY_PAGES',
      () => makeOdf('presentation', '<draw:page/>'.repeat(MAX_PAGES + 1)),
    ],
    [
      'a sheet with cells far out',
      'UNZIPPED_TOO_LARGE',
      () =>
        makeXlsx(
          Array.from({ length: 130 }, (_, row) => [{ xml: `></c><c r="XFD${row + 1}"><v>1</v>` }]),
        ),
    ],
    [
      'a sign-in page saved in place of a download',
      'FILE_UNSUPPORTED',
      () => '<!DOCTYPE html><p>Sign in <input type="password">',
    ],
    ['too many pages', 'TOO_MANY_PAGES', () => drawPdf(Array(MAX_PAGES + 1).fill({}))],
    ['too many pixels', 'IMAGE_TOO_LARGE', () => hugePng],
    ['too much text', 'TOO_MUCH_TEXT', () => 'a'.repeat(MAX_TEXT_CHARACTERS + 1)],
    [
      'too much text in a zip, before the markup after it is reached',
      'TOO_MUCH_TEXT',
      () => makeOdf('text', `<text:p>${'a'.repeat(MAX_TEXT_CHARACTERS + 1)}</text:p></unopened>`),
    ],
    ['a zip bomb', 'UNZIPPED_TOO_LARGE', () => docxFromXml(' '.repeat(MAX_UNZIPPED_BYTES))],
  ])('is refused with its cause: %s', async (_, code, make) => {
    await expect(read(make())).rejects.toMatchObject({ status: 422, code });
  });

  it.each([
    ['PDF', makePdf(PAGES)],
    ['DOCX', makeDocx(PAGES)],
    ['DOC', makeDoc([['numbered', 'Tides']])],
    ['PPT', makePpt(SLIDES)],
    ['RTF', makeRtf('Tides rise\\par twice a day')],
  ])('is read or refused, whichever bytes of a %s are spoilt', async (_, file) => {
    const changes = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(changes, async (spoilt) => {
        const bytes = Uint8Array.from(file);
        for (const [at, value] of spoilt) bytes[at] = value;
        const outcome = await read(bytes).catch((error: unknown) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(AppError);
        else expect(outcome).toHaveProperty('pages.0');
      }),
      { numRuns: 40 },
    );
  });
});

it.each([
  ['en', 'The tide rises and falls twice a day because the Moon pulls on the water of the oceans.'],
  ['es', 'La marea sube y baja dos veces al día porque la Luna atrae el agua de los océanos.'],
  ['zh', '月球吸引海水，所以潮水每天涨落两次，这种现象叫做潮汐 (tide)。太阳也有影响。'],
  ['ar', 'يرتفع المد وينخفض مرتين في اليوم لأن القمر يجذب مياه المحيطات نحوه.'],
  ['und', '12 + 30 = 42'],
])('tells the language: %s', async (language, text) => {
  expect((await read(text)).language).toBe(language);
});
