import { posix } from 'node:path';
import { xmlPart } from '../office/office-package';
import { findAll, textOf, type XmlNode } from '../office/xml';
import { pictureSpans } from '../pictures';
import type { Content, ReadOptions } from '../reader';
import { checkTextLength, damagedFile, unsupportedFile } from '../refusals';
import { inSections } from '../sections';
import { openZip, type Zip } from '../zip';
import { htmlBlocks, parseHtml } from './html-blocks';
import { ownSheet, parseSheet, type Sheet } from './html-style';
import { decodeMarkup } from './read-html';

/** Each element is looked up in every sheet, so their number is bounded. */
const MAX_CHAPTER_SHEETS = 32;

/** The path in the zip that an address in the file at `from` leads to. */
function resolve(from: string, address: string): string {
  const unescaped = address.replace(/(%[\da-f]{2})+/gi, (bytes) =>
    Buffer.from(bytes.replaceAll('%', ''), 'hex').toString(),
  );
  return posix.resolve('/', posix.dirname(from), unescaped).slice(1);
}

function importedPaths(from: string, css: string): string[] {
  return Array.from(css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"');]+)/g), ([, address = '']) =>
    resolve(from, address),
  );
}

/** Gives a function that lists a chapter's sheets. Chapters may use one class for different things. */
function sheetReader(zip: Zip): (page: XmlNode, path: string) => Sheet[] {
  const parsed = new Map<string, { sheet: Sheet; imports: string[] }>();

  function withImports(path: string, seen: Set<string>): Sheet[] {
    if (seen.has(path) || seen.size >= MAX_CHAPTER_SHEETS) return [];
    seen.add(path);
    let file = parsed.get(path);
    if (!file) {
      const css = new TextDecoder().decode(zip.bytes(path));
      file = { sheet: parseSheet(css), imports: importedPaths(path, css) };
      parsed.set(path, file);
    }
    return [...file.imports.flatMap((next) => withImports(next, seen)), file.sheet];
  }

  return (page, path) => {
    const linked = findAll(page, 'link', 'style').flatMap((node) => {
      if (node.name === 'style') return importedPaths(path, textOf(node));
      const { rel = '', href = '' } = node.attributes;
      return rel.toLowerCase() === 'stylesheet' ? resolve(path, href) : [];
    });
    const seen = new Set<string>();
    return [...linked.flatMap((each) => withImports(each, seen)), ownSheet(page)];
  };
}

export function readEpub(bytes: Uint8Array, options: ReadOptions): Content {
  const zip = openZip(bytes);
  const container = xmlPart(zip, 'META-INF/container.xml');
  const packagePath = findAll(container, 'rootfile')[0]?.attributes['full-path'];
  const book = xmlPart(zip, packagePath);
  if (!packagePath || !book) throw damagedFile();
  // Books that anyone may read encrypt their fonts too.
  const isLocked = findAll(xmlPart(zip, 'META-INF/encryption.xml'), 'CipherReference').some(
    ({ attributes }) => /\.x?(html?|ml)$/i.test(attributes.URI ?? ''),
  );
  if (isLocked)
    throw unsupportedFile('an e-book with copy protection (DRM)', 'Upload a copy without it.');

  const items = new Map(findAll(book, 'item').map(({ attributes }) => [attributes.id, attributes]));
  const chapters = findAll(book, 'itemref')
    .map(({ attributes }) => items.get(attributes.idref))
    .filter((item) => item !== undefined)
    .filter(
      (item) => !/\bnav\b/.test(item.properties ?? '') && !item['media-type']?.startsWith('image/'),
    )
    .map(({ href = '' }) => resolve(packagePath, href));
  const sheetsOf = sheetReader(zip);
  const pictureSpan = pictureSpans(options);
  let characters = 0;
  const blocks = [...new Set(chapters)].flatMap((path) => {
    const source = zip.bytes(path);
    if (!source) throw damagedFile();
    const page = parseHtml(decodeMarkup(source));
    const chapter = htmlBlocks(page, {
      sheets: sheetsOf(page, path),
      picture: (address, alt) => pictureSpan(() => zip.bytes(resolve(path, address)), alt),
    });
    characters += chapter.reduce((sum, { text }) => sum + text.length, 0);
    checkTextLength(characters);
    return chapter;
  });
  return inSections(blocks);
}
