import { blockText } from '@core/materials/document';
import { expect, it } from 'vitest';
import { makeRtf } from '../../../../tests/support/files/markup';
import { blocksOf, textsOf } from '../../../../tests/support/files/read';
import { parseRtf } from './rtf-groups';

const raw = String.raw;

it.each([
  ['after a reset of the font', makeRtf(raw`\f2 \'f8eka \plain \'f8l`), 'řeka øl'],
  [
    'in the default font',
    raw`{\rtf1\ansi\deff1{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset238 Arial;}}\'f8eka}`,
    'řeka',
  ],
  ["in the Mac's character set", raw`{\rtf1\mac caf\'8e}`, 'café'],
])('decodes letters %s', async (_, file, text) => {
  expect(await textsOf(file)).toEqual([text]);
});

it('holds a stretch of escaped letters as one token', () => {
  expect(parseRtf(Buffer.from(raw`{\u945?\u946? \'e9\u947?}`))).toEqual(['αβ éγ']);
});

it('keeps the words on each side of a page break apart', async () => {
  expect(await textsOf(makeRtf(raw`It ends at 12\page 3 more follow.`))).toEqual([
    'It ends at 12\n3 more follow.',
  ]);
});

it('ends raised text that is switched off by a zero', async () => {
  expect(await textsOf(makeRtf(raw`10\super 2\super0  or 5`))).toEqual(['10² or 5']);
});

it('gives no number to a hidden item', async () => {
  const lists = raw`{\*\listtable{\list{\listlevel\levelnfc4{\leveltext\'02\'00);}}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}`;
  const blocks = await blocksOf(makeRtf(raw`${lists}\ls1 oak\par{\v elm\par}ash\par`));
  expect(blocks.map(blockText)).toEqual(['a) oak', 'b) ash']);
});

it('keeps the rows and empty cells of a table within a table', async () => {
  const row = (...cells: string[]) =>
    raw`\pard\intbl\itap2 ${cells.join(raw`\nestcell `)}\nestcell{\*\nesttableprops\trowd\cellx1\nestrow}{\nonesttables\par}`;
  const file = makeRtf(
    raw`\trowd\cellx900\intbl Ions\par${row('Na', '', '+')}${row('Cl', '-', '')}\pard\intbl\cell\row`,
  );
  expect(await textsOf(file)).toEqual(['Ions', 'Na |  | +', 'Cl | - | ']);
});
