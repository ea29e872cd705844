/** What an element is for, by the names that publishing tools give it. */
import { textOf, type XmlNode } from '../office/xml';

/** Longer text in a class named "copyright" is about the subject. */
const MAX_CREDIT_CHARACTERS = 300;

function anyOf(...names: string[]): RegExp {
  return new RegExp(`(^|\\s)(${names.join('|')})(\\s|$)`);
}

const TERM = anyOf('glossterm', 'firstterm', 'glossary-term', 'terminology', 'std-term');
const MEANING = anyOf('glossdef');
const SIDE_NOTE = anyOf(
  '(ptx-|doc-)?footnote',
  'side-?note',
  'margin-?note',
  '(margin-)?aside',
  'column-margin',
);
const SCRAP = anyOf(
  // The drawn copy that KaTeX puts beside a formula.
  'katex-html',
  'mw-editsection|headerlink|navbar|skip-link',
  'footnote-(ref(erence|-link)?|back(ref)?|number)|ptx-footnote__number|sidenote-number|margin-toggle',
  'sr-only|visually-?hidden|screen-reader-(text|only)',
);
const NAVIGATION = /\b(navigation|noteref|pagebreak|backlink)\b/;
const ANCHOR_SIGN = /^\s*[#¶🔗↩]\ufe0e?\s*$/u;
const NOTE_NUMBER = /^\s*[[(]?(\d{1,4}|[a-z*†‡])[\])]?\s*$/;

/** OpenStax has in `data-type` what others have in a class. */
function namesOf({ attributes }: XmlNode): string {
  return `${attributes.class ?? ''} ${attributes['data-type'] ?? ''} ${attributes.role ?? ''}`;
}

export function isTerm(node: XmlNode): boolean {
  return node.attributes['data-type'] === 'term' || TERM.test(namesOf(node));
}

/** OpenStax marks the words for its index as terms too, and shows them in plain type. */
export function isIndexEntry(node: XmlNode): boolean {
  return isTerm(node) && namesOf(node).includes('no-emphasis');
}

/** What pops up over the term before it. */
export function isMeaning(node: XmlNode): boolean {
  return MEANING.test(namesOf(node));
}

/** A note that may be written in the middle of the sentence that it is about. */
export function isSideNote(node: XmlNode): boolean {
  if (node.attributes.role === 'tooltip') return true;
  // A link of such a class leads to a note, and its words belong to the sentence.
  return node.name !== 'a' && SIDE_NOTE.test(namesOf(node));
}

export function isCredit(node: XmlNode): boolean {
  return node.attributes.class === 'copyright' && textOf(node).length <= MAX_CREDIT_CHARACTERS;
}

/** What helps to get around a page, and says nothing. */
export function isScrap(node: XmlNode): boolean {
  const { name, attributes } = node;
  const names = namesOf(node);
  if (SCRAP.test(names) || NAVIGATION.test(`${attributes.role} ${attributes['epub:type']}`))
    return true;
  // Wikipedia gives this class to a note's number, but Sphinx gives it to every link.
  if (name === 'sup' && /(^| )reference( |$)/.test(names)) return true;
  if (/^(a|sup|span)$/.test(name) && SIDE_NOTE.test(names)) return NOTE_NUMBER.test(textOf(node));
  return name === 'a' && Boolean(attributes.href?.includes('#')) && ANCHOR_SIGN.test(textOf(node));
}
