import { escapeXml, relationships, zipParts } from './office-zip';

const NAMESPACES = ['a', 'p', 'r'].map((prefix) => `xmlns:${prefix}="urn:${prefix}"`).join(' ');

export function slideParagraph(text: string, properties = ''): string {
  const runs = text
    .split('**')
    .map((piece, index) => `<a:r><a:rPr b="${index % 2}"/><a:t>${escapeXml(piece)}</a:t></a:r>`);
  return `<a:p>${properties}${runs.join('')}</a:p>`;
}

/** Its place is in shares of the slide. A shape with a `type` is a placeholder. */
export function shape(
  paragraphs: string[],
  { type = '', top = 0.3, left = 0, width = 0, height = 0 } = {},
): string {
  const placeholder = type && `<p:ph type="${type}"/>`;
  const place = `<a:xfrm><a:off x="${Math.round(left * 9_144_000)}" y="${Math.round(top * 6_858_000)}"/><a:ext cx="${Math.round(width * 9_144_000)}" cy="${Math.round(height * 6_858_000)}"/></a:xfrm>`;
  return `<p:sp><p:nvSpPr><p:nvPr>${placeholder}</p:nvPr></p:nvSpPr><p:spPr>${place}</p:spPr><p:txBody>${paragraphs.join('')}</p:txBody></p:sp>`;
}

/** Shows the slide's `media`. Its place is in shares of the slide. */
export function picture({ top = 0.3, left = 0.2, width = 0.4, height = 0.08 } = {}): string {
  const place = `<a:off x="${left * 9_144_000}" y="${top * 6_858_000}"/><a:ext cx="${width * 9_144_000}" cy="${height * 6_858_000}"/>`;
  return `<p:pic><p:blipFill><a:blip r:embed="rId2"/></p:blipFill><p:spPr><a:xfrm>${place}</a:xfrm></p:spPr></p:pic>`;
}

function part(root: string, content: string, attributes = ''): string {
  return `<p:${root} ${NAMESPACES} ${attributes}>${content}</p:${root}>`;
}

interface Slide {
  shapes: string[];
  notes?: string;
  hidden?: boolean;
  /** The file that the slide's `picture` shows. */
  media?: { name: string; bytes: Uint8Array };
}

/** The slides' parts are numbered backwards, as in a deck that has been rearranged. */
export function makePptx(slides: Slide[]): Buffer {
  const numbers = slides.map((_, index) => slides.length - index);
  const ids = slides.map((_, index) => `<p:sldId id="${256 + index}" r:id="rId${index}"/>`);
  const parts: Record<string, string | Uint8Array> = {
    'ppt/presentation.xml': part('presentation', `<p:sldIdLst>${ids.join('')}</p:sldIdLst>`),
    'ppt/_rels/presentation.xml.rels': relationships(
      numbers.map((n) => ['slide', `slides/slide${n}.xml`]),
    ),
    'ppt/layout.xml': part('sldLayout', ''),
    'ppt/_rels/layout.xml.rels': relationships([['slideMaster', 'master.xml']]),
    'ppt/master.xml': part(
      'sldMaster',
      '<p:txStyles><p:bodyStyle><a:lvl1pPr><a:buChar char="•"/><a:defRPr sz="2400"/></a:lvl1pPr></p:bodyStyle></p:txStyles>',
    ),
  };
  slides.forEach(({ shapes, notes = '', hidden, media }, index) => {
    const n = numbers[index];
    parts[`ppt/slides/slide${n}.xml`] = part('sld', shapes.join(''), hidden ? 'show="0"' : '');
    parts[`ppt/notes${n}.xml`] = part('notes', shape([slideParagraph(notes)], { type: 'body' }));
    parts[`ppt/slides/_rels/slide${n}.xml.rels`] = relationships([
      ['slideLayout', '../layout.xml'],
      ['notesSlide', `../notes${n}.xml`],
      ['image', `../media/${media?.name}`],
    ]);
    if (media) parts[`ppt/media/${media.name}`] = media.bytes;
  });
  return zipParts(parts);
}
