import { blockText, type Block } from '@core/document';
import type { Passage } from '../plan';
import { collapseSpaces, contentStems, mentions } from '../words';
import { capitalise } from './text';

export interface Sentence {
  /** Its place among all the sentences of the body. */
  index: number;
  passage: Passage;
  block: Block;
  /** Exactly as it stands on the page. */
  quote: string;
  /** Without pointers to figures, citations and linking words, so that it reads well alone. */
  text: string;
  stems: Set<string>;
  /** The bold stretches that fall within it. */
  bold: string[];
  /** False for a heading, a question, a lead-in, or a sentence that a page break cuts. */
  isStatement: boolean;
  /** Set from "For example" or "Suppose" on: what follows holds for the example only. */
  inExample: boolean;
}

const BOUNDARY =
  /[.!?؟][”"’)\]]*\s+(?=[“"(¿¡]?(?:[^\s\p{Ll}]|\p{Ll}\p{Lu}))|[。！？]|\n(?![\p{Ll}(][^:\n]*(?:\n|$))/gu;
const ABBREVIATION =
  /(?:^|[\s(.])(?:\p{Lu}|e\.g|i\.e|cf|vs|ca?|Mrs?|Ms|Dr|St|Prof|Gen|Jr|Sr|Fig|Eq|No|approx|al|p|pp|v)$/u;
const POINTER =
  /\s*\((?:see |as in |cf\. )?(?:the )?(?:fig(?:ure|\.)|table|chapter|section|page|slide|appendix|link)[^()]*\)|\s*\[\d+(?:[,–-] ?\d+)*\]|\s*\([^()]*(?:et al\.|\p{L},) (?:19|20)\d\d\)|, as (?:shown|seen|illustrated) in (?:the )?(?:figure|table)(?: [\d.]*\d)?/giu;
const LINKING_WORDS =
  'however|therefore|thus|hence|moreover|furthermore|in addition|additionally|in contrast|in a similar way|similarly|by contrast|conversely|on the other hand|in fact|indeed|of course|likewise|in turn|in short|in other words|consequently|as a result|nevertheless|nonetheless|meanwhile|finally|also|instead|then|too|though|again|in general|in particular|importantly|interestingly|not surprisingly|specifically|as (?:its|the) name (?:suggests|implies)';
const LEADING_LINK = new RegExp(
  `^(?:(?:${LINKING_WORDS}|first|second|third|next|still|so), |(?:but|and|yet|thus|hence),? |(?:note|recall|remember|notice) that |(?:note|remark|definition|définition|definición)(?: [\\d.]*\\d)?[:.] )`,
  'i',
);
const INNER_LINK = new RegExp(
  `, (?:${LINKING_WORDS}),| (?:thus|therefore|also|nonetheless)(?= (?!known|called))(?<!but also)`,
  'g',
);
const EXAMPLE =
  /^(?:for (?:example|instance)|as an example|example|suppose|imagine|consider|assume|let|say|par exemple|exemple|soit|supposons|por ejemplo|ejemplo|supongamos)\b|, for (?:example|instance)[,.]|^例如/i;

function split(text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const boundary of text.matchAll(BOUNDARY)) {
    const before = text.slice(start, boundary.index);
    if (boundary[0].startsWith('.') && ABBREVIATION.test(before.slice(-8))) continue;
    const end = boundary.index + boundary[0].length;
    parts.push(text.slice(start, end));
    start = end;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** "Kernel – A kernel is…" says nothing more with its label than without. */
function withoutIdleLabel(text: string): string {
  const [, label = '', rest = ''] = /^([^:–—]{2,50}?)(?::| [–—]) (.+)$/.exec(text) ?? [];
  return label && mentions(rest.slice(0, label.length + 20), label) ? capitalise(rest) : text;
}

function tidy(quote: string): string {
  const plain = collapseSpaces(quote)
    .replace(/^[-–•■▪❒□*]\s+/, '')
    .replace(/``|''/g, '"')
    .replace(/(?<=\p{L}{4}|[.,])[¹²³⁴-⁹]+/gu, '')
    .replace(POINTER, '')
    .replace(INNER_LINK, '');
  const text = withoutIdleLabel(plain);
  const unlinked = text.replace(LEADING_LINK, '');
  return unlinked === text ? text : capitalise(unlinked);
}

function isStatement(quote: string, block: Block, passage: Passage): boolean {
  if (block.kind === 'heading' || block.kind === 'table-row' || /[?？؟:：,]$/.test(quote))
    return false;
  if (block.kind === 'list-item') return true;
  const isCutAtStart =
    block === passage.blocks[0] && block.text.startsWith(quote) && /^\p{Ll}[^:]*$/u.test(quote);
  // Slides leave their full stops out; running prose that lacks one has been cut short.
  const isCutAtEnd = !/[.!。][”"’)]*$/.test(quote) && passage.text.length > 900;
  return !isCutAtStart && !isCutAtEnd;
}

/** Every sentence of the passages, in order. Code holds none. */
export function findSentences(passages: Passage[]): Sentence[] {
  const sentences: Sentence[] = [];
  for (const passage of passages) {
    for (const block of passage.blocks.filter(({ kind }) => kind !== 'code')) {
      const isWhole = block.kind === 'heading' || block.kind === 'table-row';
      const boldLeft = [...(block.kind === 'heading' ? [] : (block.bold ?? []))];
      let inExample = false;
      for (const quote of isWhole ? [block.text] : split(block.text)) {
        // A stretch is bold once, most likely where its words first appear.
        const bold = boldLeft.filter((stretch) => quote.includes(stretch.trim()));
        for (const stretch of bold) boldLeft.splice(boldLeft.indexOf(stretch), 1);
        inExample = EXAMPLE.test(quote) || (inExample && bold.length === 0);
        const text = tidy(quote);
        sentences.push({
          index: sentences.length,
          passage,
          block,
          quote,
          text,
          stems: contentStems(text),
          bold,
          isStatement: isStatement(quote, block, passage),
          inExample,
        });
      }
    }
  }
  return sentences;
}

/** The page's text from one sentence to a later one of the same passage. */
export function quoteSpan(first: Sentence, last: Sentence): string {
  const { blocks } = first.passage;
  const spanned = blocks.slice(blocks.indexOf(first.block), blocks.indexOf(last.block) + 1);
  const text = spanned.map(blockText).join('\n');
  return text.slice(text.indexOf(first.quote), text.lastIndexOf(last.quote) + last.quote.length);
}
