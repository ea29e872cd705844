import { isFunctionWord, mentions, phraseKey, words } from '../words';
import type { Definition } from './definition';
import { definitionsInClause } from './english/defining-clauses';
import { hasFiniteVerb, isTermShaped } from './english/grammar';
import type { Prose } from './prose';
import type { Sentence } from './sentences';
import { withoutQuotes, withoutStop, wordCount } from './text';

const ENTRY =
  /^(?<term>[^:：=–—.,;?()（]{2,60}?)\s*(?:[(（](?<alias>[^()]+)[)）]\s*)?(?::\s|：|\s[–—=-]\s|\s?[–—]\s)\s*(?<description>.+)$/u;

function couldBeTerm(term: string, { language }: Prose): boolean {
  const parts = words(term);
  const edges = [parts[0] ?? '', parts.at(-1) ?? ''];
  if (wordCount(term) > 6 || !/\p{L}{2}/u.test(term) || language.labels?.test(term)) return false;
  return !edges.some(isFunctionWord) && !language.pointers?.test(term);
}

function gloss(
  sentence: Sentence,
  groups: Record<string, string | undefined>,
  confidence: number,
): Definition {
  const term = withoutQuotes(groups.term ?? '');
  const isBold = sentence.bold.some((stretch) => mentions(stretch, term));
  return {
    term,
    aliases: groups.alias ? [groups.alias] : [],
    description: withoutStop(groups.description ?? ''),
    form: 'gloss',
    scope: '',
    sentence,
    confidence: isBold ? 1 : confidence,
  };
}

/** "Term: meaning", as glossaries, slides and two-column tables have it. */
function entry(sentence: Sentence, prose: Prose): Definition | null {
  const { block, text, quote } = sentence;
  if (block.cells) {
    const [term = '', description = ''] = block.cells;
    const isEntry =
      block.cells.length === 2 && wordCount(description) >= 4 && couldBeTerm(term, prose);
    return isEntry ? gloss(sentence, { term, description }, 0.8) : null;
  }
  const opensLine = block.text.trimStart().startsWith(quote) || block.text.includes(`\n${quote}`);
  const groups = block.kind !== 'heading' && opensLine && ENTRY.exec(text)?.groups;
  if (!groups || /[?？]$/.test(text)) return null;
  const term = withoutQuotes((groups.term ?? '').replace(/^(?:the|an?) /i, ''));
  if (!couldBeTerm(term, prose)) return null;
  const tokens = prose.tag?.(term.toLowerCase());
  if (tokens && tokens.length > 2 && hasFiniteVerb(tokens) && !isTermShaped(tokens)) return null;
  return gloss(sentence, { ...groups, term }, 0.8);
}

function stated(sentence: Sentence, prose: Prose): Definition[] {
  if (!sentence.isStatement) return [];
  if (prose.tag)
    return prose.clausesOf(sentence).flatMap((clause) => definitionsInClause(clause, sentence));
  for (const shape of prose.language.definitions) {
    const groups = shape.exec(withoutStop(sentence.text))?.groups;
    if (groups?.term && couldBeTerm(groups.term, prose)) return [gloss(sentence, groups, 0.7)];
  }
  return [];
}

/** An entry often repeats its term ("Kernel – A kernel is a…"): the sentence within is the better one. */
function innerDefinition(outer: Definition, prose: Prose): Definition {
  const inner = {
    ...outer.sentence,
    text: outer.description,
    bold: [outer.term],
    isStatement: true,
  };
  const found = stated(inner, prose).find(({ term }) => phraseKey(term) === phraseKey(outer.term));
  return found ? { ...found, sentence: outer.sentence, confidence: outer.confidence } : outer;
}

/** Every definition that the text gives, in reading order. A term may have several. */
export function findDefinitions(prose: Prose): Definition[] {
  return prose.sentences.flatMap((sentence) => {
    const listed = entry(sentence, prose);
    return listed ? [innerDefinition(listed, prose)] : stated(sentence, prose);
  });
}
