/** Question banks as plain pages, to cite and to look through. Their questions are parsed apart. */
import type { Block } from '@core/materials/document';
import { decodeMarkup, fragmentBlocks } from '../html/read-html';
import { xmlPart } from '../office/office-package';
import { findAll, parseXml, textOf, type XmlNode } from '../office/xml';
import { pictureSpans } from '../pictures';
import type { Content } from '../reader';
import { unsupportedFile } from '../refusals';
import { inSections } from '../sections';
import { makeBlock } from '../spans';
import { openZip, type Zip } from '../zip';

/** Moodle keeps each wording in a `text`, and QTI in a `mattext`, as HTML unless it says plain. */
function bankBlocks(bank: XmlNode | undefined): Block[] {
  const pictureSpan = pictureSpans({});
  return findAll(bank, 'question', 'item')
    .flatMap((question) => findAll(question, 'text', 'mattext'))
    .flatMap((node) =>
      node.attributes.texttype === 'text/plain' || !/<\/|\/>|<br>|&#?\w+;/.test(textOf(node))
        ? (makeBlock('paragraph', [{ text: textOf(node) }]) ?? [])
        : fragmentBlocks(textOf(node), pictureSpan, { isValue: true }),
    );
}

export function readXmlBank(bytes: Uint8Array): Content {
  return inSections(bankBlocks(parseXml(decodeMarkup(bytes).trimStart())));
}

/** The quizzes and banks in a package. */
export function qtiParts(zip: Zip): XmlNode[] {
  const names = zip.names.filter(
    (name) => /\.(xml|qti)$/.test(name) && !name.startsWith('__MACOSX/'),
  );
  // A whole course's export holds each quiz twice, and only the copy in Canvas's own form is complete.
  const complete = new Set(names.flatMap((name) => /([^/]+)\.xml\.qti$/.exec(name)?.[1] ?? []));
  return names
    .filter((name) => !complete.has(name.split('/').at(-2) ?? ''))
    .flatMap((name) => xmlPart(zip, name) ?? [])
    .filter(({ name }) => name === 'questestinterop');
}

export function readZippedBank(bytes: Uint8Array): Content {
  const blocks = qtiParts(openZip(bytes)).flatMap(bankBlocks);
  if (blocks.length === 0) {
    throw unsupportedFile(
      'a course package with no QTI 1.2 questions',
      'Export the quiz as QTI 1.2.',
    );
  }
  return inSections(blocks);
}
