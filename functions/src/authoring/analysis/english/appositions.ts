import { phrased, type Definition } from '../definition';
import type { Sentence } from '../sentences';
import { wordCount } from '../text';
import { awaitsMainClause, isNounPhrase, nounPhrases, tokensBetween, type Clause } from './grammar';
import { canBeAnEvent } from './kinds';
import { sensesOf } from './lexicon';
import { isMereRemark } from './remarks';

const NAME_BEFORE_COMMA = /\p{Lu}[\p{L}’'-]+(?: (?:of )?\p{Lu}[\p{L}’'-]+)+(?=, an? )/gu;
/** To say what a thing is called marks the name as bold type would. */
const GIVEN_NAME =
  /\b(?:calls?|called|known as|termed) (?:an? |the )?[“"]?([\p{L}-]+(?: [\p{L}-]+){0,2})[”"]?, (?:an?|the|which|in which) /u;
/** The symbol that a science text sets after a term: `λ`, `t_(1/2)` or `$Q$`. */
export const SYMBOL = String.raw`(?: (?:[A-Za-zα-ω](?:_\w|_?\([^()]+\))?|\$[^$]{1,12}\$)(?= is|,))`;
const AFTER_TERM = String.raw`^[”"]?${SYMBOL}?(?: \([^()]+\))?`;
const ENDS = String.raw`(?:$|[—;]|, (?!\S+,|and |or ))`;
const APPOSITION = new RegExp(
  `${AFTER_TERM}(?:, |—|,? which (?:is|are|was) )((?:an?|the) [^,—;]+)${ENDS}`,
);
/** Only after a term that the author has marked do these surely bring its meaning. */
const EXPLANATIONS = [
  new RegExp(
    `${AFTER_TERM}, (?:which is )?(the \\w+ that (?:even )?(?:if|when|though) [^,]+, [^—;]+)`,
  ),
  new RegExp(
    `${AFTER_TERM}(?::|,? (?:which is )?defined as|,? which (?:refers to|means(?! that))|, which (?:is|are)) ([^—;]+)`,
  ),
  /^ of (?:the )?\w+, (an? (?:process|phenomenon) [^—;]+)/,
  new RegExp(`${AFTER_TERM}(?:, or|—or|, meaning|—that is,|, that is,) ([^,—;]+)${ENDS}`),
  new RegExp(`${AFTER_TERM}, ((?:\\w+ )?\\w+s (?:in|within|of|on|that|between) [^,—;]+)$`),
  new RegExp(`${AFTER_TERM}, (an? [^,—;]+ [^,—;]{25,}), and `),
  new RegExp(`${AFTER_TERM}, ((?!so |such |given |provided |\\w+ing )\\w+ that [^,—;]+)$`),
  /^[”"]?—([^—;]+)(?:—|$)/,
  /^[”"]? \((?:or (?=an? |the |how )|that is, |i\.e\., )?((?!or |also |from |see |e\.g|such as|for )[^()=“"]+)\)/,
];
const COULD_CLASSIFY =
  /(?:, |—| \()the (?:study|process|ability|tendency|practice|belief) (?:of|that|to|by which|in which) /;
const CLASSIFIED = new RegExp(
  `^(?=${COULD_CLASSIFY.source})\\W+([^,;—()]+?)(?:\\.?$|[;—)]|, (?!\\S+,|and |or ))`,
);
/** What a theory does. */
export const ASSERTS =
  '(?:says|states|holds|(?:suggest|assert|posit|claim|maintain|contend)(?:s|ed)|(?:argue|propose)[sd])';
const HOLDS_THAT = new RegExp(`${AFTER_TERM}(?: of \\w+)?, which ${ASSERTS} that ([^—;]+)`);
const MEANS_THAT = new RegExp(
  `${AFTER_TERM}, (?:which means that|meaning that|meaning(?= we | they )) ([^—;]+)`,
);
const HAPPENS_IN = new RegExp(
  `(?:${AFTER_TERM}, (?:whereby|(?:in|during) which|which (?:occurs|happens) when)|^ \\(where) ((?:[^—;()]|\\([^()]*\\))+)`,
);

const NAME_FOR = /^(?:a|the) (?:term|name|word) (?:used for|for|we give to|given to) /;
const IN_WHICH = /^, (?:in which|where) ([^—;,]+)(?:$|,)/;

function ideaOrEvent(term: string, after: string): string | undefined {
  const idea = HOLDS_THAT.exec(after)?.[1];
  if (idea) return `the idea that ${idea}`;
  // "In which" after a process tells what happens; after a place or a thing, what it holds.
  const shapes = canBeAnEvent(term.split(' ').at(-1) ?? '')
    ? [MEANS_THAT, HAPPENS_IN]
    : [MEANS_THAT];
  const [event] = shapes.flatMap((shape) => shape.exec(after)?.[1] ?? []);
  if (event) return `when ${event}`;
  // "A **cohort study**, in which…" is a study in which that holds.
  const [noun, modifier] = term.split(' ').reverse();
  const clause = modifier && !term.includes(' of ') && IN_WHICH.exec(after)?.[1];
  return clause
    ? `${noun?.endsWith('s') ? '' : 'the kind of '}${noun} in which ${clause}`
    : undefined;
}

function nounPhraseAfter(
  { text, tokens }: Clause,
  termAt: number,
  after: string,
  isBold: boolean,
  { bold }: Sentence,
): string | undefined {
  function describes(found: string): boolean {
    const start = text.indexOf(found, termAt);
    return (
      wordCount(found.replace(/ \(.*\)/, '')) >= (isBold ? 5 : 6) &&
      !isMereRemark(found) &&
      // In a list of terms, the next one is no meaning of this one.
      !bold.some((stretch) => found.replace(/^(?:an?|the) /, '').startsWith(stretch)) &&
      !awaitsMainClause(found) &&
      !/^the (?:opposite|reverse)\b/.test(found) &&
      isNounPhrase(tokensBetween(tokens, start, start + found.length), true)
    );
  }
  const shapes = isBold ? [APPOSITION, ...EXPLANATIONS] : [APPOSITION];
  return shapes.flatMap((shape) => shape.exec(after)?.[1] ?? []).find(describes);
}

function apposition(term: string, clause: Clause, sentence: Sentence): Definition | null {
  const { text } = clause;
  const at = text.indexOf(term);
  const isBold = sentence.bold.includes(term) || text.match(GIVEN_NAME)?.[1] === term;
  const isAnObject =
    /\b(?:of|in|at|from|to|near) (?:the )?$/.test(text.slice(0, at)) ||
    (at === 0 && term.includes(' of '));
  const after = text.slice(at + term.length);
  // "Term: …" at the start of a line is an entry or a mere label, and is judged as one.
  const isLabel = at === 0 && /^(?: \([^()]+\))?:/.test(after);
  if (at < 0 || isLabel || (!isBold && isAnObject)) return null;
  const description =
    (isBold && ideaOrEvent(term, after)) || nounPhraseAfter(clause, at, after, isBold, sentence);
  if (!description) return null;
  return phrased(term, description.replace(NAME_FOR, ''), sentence, isBold ? 0.9 : 0.6);
}

/** "…in ecology, the study of…" and "osmosis (the process that…)" define a term that is not marked. */
function classified({ text, tokens }: Clause, sentence: Sentence): Definition[] {
  return nounPhrases(tokens).flatMap((phrase) => {
    const [start, end] = [phrase[0]?.start ?? 0, phrase.at(-1)?.end ?? 0];
    const description = CLASSIFIED.exec(text.slice(end))?.[1];
    const term = text.slice(start, end);
    if (!description || sentence.bold.includes(term) || awaitsMainClause(description)) return [];
    // In "Today, the study of tides is…", the tagger takes the adverb for a noun.
    const isAdverb = start === 0 && sensesOf(term).includes('adv.all');
    return isAdverb ? [] : phrased(term, description, sentence, 0.85);
  });
}

/** "…the Corn Laws, a set of tariffs on grain": a bold term or a name, and what follows it. */
export function appositions(clause: Clause, sentence: Sentence): Definition[] {
  const given = GIVEN_NAME.exec(clause.text)?.slice(1) ?? [];
  const terms = new Set([
    ...sentence.bold,
    ...given,
    ...(clause.text.match(NAME_BEFORE_COMMA) ?? []),
  ]);
  return [
    ...[...terms].flatMap((term) => apposition(term, clause, sentence) ?? []),
    ...(clause.text.match(COULD_CLASSIFY) ? classified(clause, sentence) : []),
  ];
}
