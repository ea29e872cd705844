import { posix } from 'node:path';
import { checkTextLength } from '../refusals';
import { openZip, type Zip } from '../zip';
import { findAll, parseXml, type XmlNode } from './xml';

interface Relationship {
  id: string;
  /** The last word of the type's address, such as "notesSlide". */
  type: string;
  path: string;
}

/** The zip of XML parts that a DOCX or PPTX file is. */
export interface OfficePackage extends Zip {
  part(path: string | undefined): XmlNode | undefined;
  /** The parts that a part refers to; those of the package itself for "". */
  related(path: string): Relationship[];
}

export function xmlPart(
  zip: Zip,
  path: string | undefined,
  options?: { keepsTextOrder: boolean },
): XmlNode | undefined {
  const content = zip.bytes(path);
  if (!content?.length) return undefined;
  const source = new TextDecoder(content[0] === 0xff ? 'utf-16le' : 'utf-8').decode(content);
  // A zip keeps its pictures in other entries, so too much text shows long before blocks are made.
  let characters = 0;
  const onText = (text: string): void => checkTextLength((characters += text.trim().length));
  return parseXml(source, { ...options, onText });
}

export function openPackage(bytes: Uint8Array): OfficePackage {
  const zip = openZip(bytes);
  const part = (path: string | undefined): XmlNode | undefined => xmlPart(zip, path);

  function related(path: string): Relationship[] {
    const folder = posix.dirname(path);
    const list = part(posix.join(folder, '_rels', `${posix.basename(path)}.rels`));
    return findAll(list, 'Relationship').map(({ attributes }) => ({
      id: attributes.Id ?? '',
      type: posix.basename(attributes.Type ?? ''),
      path: posix.resolve('/', folder, attributes.Target ?? '').slice(1),
    }));
  }

  return { ...zip, part, related };
}
