import { isCatchAll, namesOtherOptions } from '@core/questions/arrange';
import { fromPlain } from '@core/questions/plain';
import { problemOf } from '@core/questions/question';
import {
  hasUnreadFormula,
  locateQuote,
  pageText,
  type ReadDocument,
} from '@core/materials/document';
import { QUESTION } from '@core/limits';
import type { WrittenQuestion } from './exam-request';
import { contentStems, coverage, keyContains, mentions, phraseKey } from './words';

/** Why an item was dropped. */
export type Fault =
  | 'malformed'
  | 'quote-not-on-page'
  | 'formula-not-read'
  | 'options-alike'
  | 'catch-all-option'
  | 'stem-leans-on-context'
  | 'stem-holds-key'
  | 'topic-holds-key'
  | 'key-stands-out'
  | 'explanation-names-letter'
  | 'fact-repeated'
  | 'gives-away-another';

const LEANS_ON_CONTEXT =
  /\b(?:fig(?:ure|\.)|table|slide|page|equation|example|exercise|chapter|section) \(?\d|\b(?:the|this) (?:above|preceding) \w|\b(?:shown|given|described|mentioned|listed|seen|discussed) (?:above|earlier|previously)\b|\b(?:in|to|from|on) (?:the|this) (?:passage|excerpt|slide|figure|diagram)\b(?! of)|\bthis (?:chapter|section|passage|lecture)\b/i;
const CODE = /```[^]*?```|`[^`]*`/g;
const NAMES_LETTER =
  /\b(?:[Oo]ptions?|[Cc]hoices?|[Aa]nswers?(?: is)?|[Oo]pción|[Rr]éponse) \(?[A-J]\)?(?![\p{L}\d-])|\b(?:first|second|third|fourth|last) (?:option|choice)\b|选项 ?[A-J]/u;

/** Spacing never tells options apart. Case and sign do: `r` and `R`, `2` and `-2`. */
export function optionsAreDistinct(options: string[]): boolean {
  const forms = options.map((option) => {
    const form = option.normalize('NFC').replace(/\s+/g, '');
    // In plain words, unlike symbols and code, a capital or a full stop changes nothing.
    return /^\p{L}\p{Ll}{3,}\.?$/u.test(form) && /\s/.test(option.trim())
      ? form.toLowerCase().replace(/\.$/, '')
      : form;
  });
  return new Set(forms).size === options.length;
}

/** Whether `text` names the key and no other option, so that matching words would find it. */
function singlesOutKey(text: string, key: string, distractors: string[]): boolean {
  // A bare number or symbol in a calculation's stem says nothing about its result.
  if (!/\p{L}{3}|\p{Script=Han}{2}/u.test(key)) return false;
  return mentions(text, key) && !distractors.some((option) => mentions(text, option));
}

function isMalformed(item: WrittenQuestion): boolean {
  const question = fromPlain(item);
  return (
    !question ||
    question.key === null ||
    problemOf(question) !== null ||
    item.question.length > QUESTION.maxStemLength ||
    item.explanation.length > QUESTION.maxExplanationLength ||
    (item.source?.quote.length ?? 0) > QUESTION.maxQuoteLength
  );
}

export function quoteIsOnPage({ source }: WrittenQuestion, document: ReadDocument): boolean {
  const page = document.pages.find((candidate) => candidate.page === source?.page);
  return Boolean(source && page && locateQuote(pageText(page), source.quote));
}

/** The key, where it is one option or one typed answer; otherwise "". */
export function keyText({ type, options, correctAnswer }: WrittenQuestion): string {
  if (type === 'multiple-choice') return options[Number(correctAnswer)] ?? '';
  return type === 'short-answer' || type === 'numeric' ? String(correctAnswer) : '';
}

function distractorsOf({ options, correctAnswer }: WrittenQuestion): string[] {
  return options.filter((_, index) => index !== correctAnswer);
}

/** Whether a text that is shown with the question, such as its topic, points to the key. */
export function pointsToKey(text: string, item: WrittenQuestion): boolean {
  return singlesOutKey(text, keyText(item), distractorsOf(item));
}

function keyStandsOut(item: WrittenQuestion): boolean {
  const { length } = keyText(item);
  const longestOther = Math.max(...distractorsOf(item).map((option) => option.length));
  return (
    item.type === 'multiple-choice' && length > longestOther * 1.5 && length > longestOther + 10
  );
}

/** What is wrong with one item by itself; null when nothing is. */
export function itemFault(item: WrittenQuestion, document: ReadDocument | null): Fault | null {
  const { question, options, prompts = [], explanation, source } = item;
  if (!optionsAreDistinct(options)) return 'options-alike';
  if (isMalformed(item)) return 'malformed';
  if ([question, ...options, ...prompts, source?.quote ?? ''].some(hasUnreadFormula)) {
    return 'formula-not-read';
  }
  if (LEANS_ON_CONTEXT.test(question)) return 'stem-leans-on-context';
  if (NAMES_LETTER.test(explanation)) return 'explanation-names-letter';
  if (options.some((option) => isCatchAll(option) || namesOtherOptions(option))) {
    return 'catch-all-option';
  }
  // What a command prints is often a word of the command itself.
  if (pointsToKey(question.replace(CODE, ' '), item)) return 'stem-holds-key';
  if (pointsToKey(item.topic, item)) return 'topic-holds-key';
  if (keyStandsOut(item)) return 'key-stands-out';
  return document && !quoteIsOnPage(item, document) ? 'quote-not-on-page' : null;
}

/** What an item asks and answers, prepared once for comparing with every other item. */
interface Gist {
  fact: string;
  stem: string;
  stemWords: Set<string>;
  /** Empty where the key is no one phrase, as for true/false, whose whole claim is in its stem. */
  key: string;
  claimWords: Set<string>;
  /** Set for a question on several facts at once, such as a matching one. */
  isList: boolean;
  /** The words of each pair that a matching question joins, the shorter side first. */
  pairs: Set<string>[][];
}

const ASKING_WORDS = contentStems(
  'true false term call following best describes described refers meant means name given called definition statement complete completes word matches description',
);

function pairsOf({ type, prompts = [], options, correctAnswer }: WrittenQuestion): Gist['pairs'] {
  if (type !== 'matching' || !Array.isArray(correctAnswer)) return [];
  return prompts.map((prompt, at) =>
    [prompt, options[Number(correctAnswer[at])] ?? '']
      .map(contentStems)
      .sort((a, b) => a.size - b.size),
  );
}

function gistOf(item: WrittenQuestion): Gist {
  const key = keyText(item);
  // "Match each term to its meaning" is the stem of many different questions.
  const lists = Array.isArray(item.correctAnswer) ? [...(item.prompts ?? []), ...item.options] : [];
  const stemWords = new Set(
    [...contentStems(item.question)].filter((word) => !ASKING_WORDS.has(word)),
  );
  return {
    fact: item.fact,
    stem: phraseKey(item.question),
    stemWords,
    key: phraseKey(key),
    claimWords: new Set([...stemWords, ...contentStems([key, ...lists].join(' '))]),
    isList: lists.length > 0,
    pairs: pairsOf(item),
  };
}

/** Whether a question on several facts holds the one that another asks. */
function holds(list: Gist, single: Gist): boolean {
  return (
    list.isList &&
    !single.isList &&
    single.claimWords.size > 2 &&
    coverage(single.claimWords, list.claimWords) >= 0.8
  );
}

/** Whether a question joins both sides of a matching one's pair, whatever else its stem says. */
function asksAPairOf({ pairs }: Gist, { isList, key, claimWords }: Gist): boolean {
  const keyWords = new Set(key.split(' '));
  return pairs.some(
    ([name = new Set<string>(), text = name]) =>
      !isList &&
      coverage(name, claimWords) === 1 &&
      coverage(text, claimWords) >= 0.6 &&
      // A stem may use a pair's words to ask for some third thing.
      (key === '' || coverage(name, keyWords) === 1 || coverage(text, keyWords) >= 0.6),
  );
}

function sameFact(a: Gist, b: Gist): boolean {
  if (a.fact === b.fact || holds(a, b) || holds(b, a)) return true;
  if (asksAPairOf(a, b) || asksAPairOf(b, a)) return true;
  const shared = Math.min(
    coverage(a.claimWords, b.claimWords),
    coverage(b.claimWords, a.claimWords),
  );
  const turnedRound = keyContains(a.stem, b.key) && keyContains(b.stem, a.key);
  const keysAgree = a.key === b.key || a.key === '' || b.key === '' || turnedRound;
  return keysAgree && shared >= 0.8;
}

/** Whether `shown`'s stem states `asked`'s key along with most of what `asked` asks. */
function givesAway(shown: Gist, asked: Gist): boolean {
  if (asked.key === '')
    return asked.claimWords.size > 2 && coverage(asked.claimWords, shown.stemWords) >= 0.9;
  const statesKey = keyContains(shown.stem, asked.key);
  return statesKey && coverage(asked.stemWords, shown.stemWords) >= 0.6;
}

/** Collects questions, letting in only those that pass every check. */
export class ExamChecker {
  readonly accepted: WrittenQuestion[] = [];
  private readonly gists: Gist[];

  /** `held` are questions that were accepted earlier, and are only compared with. */
  constructor(
    private readonly document: ReadDocument | null,
    held: WrittenQuestion[] = [],
  ) {
    this.gists = held.map(gistOf);
  }

  /** Adds the item and gives null, or gives the fault that keeps it out. */
  offer(item: WrittenQuestion): Fault | null {
    return itemFault(item, this.document) ?? this.offerChecked(item);
  }

  /** As `offer`, for an item that is known to be sound by itself. */
  offerChecked(item: WrittenQuestion): Fault | null {
    const gist = gistOf(item);
    if (this.gists.some((other) => sameFact(gist, other))) return 'fact-repeated';
    if (this.gists.some((other) => givesAway(gist, other) || givesAway(other, gist))) {
      return 'gives-away-another';
    }
    this.accepted.push(item);
    this.gists.push(gist);
    return null;
  }
}

/** Those of `fresh` that neither repeat nor give away a held question, or each other. */
export function newQuestions<T extends WrittenQuestion>(held: WrittenQuestion[], fresh: T[]): T[] {
  const checker = new ExamChecker(null, held);
  return fresh.filter((question) => checker.offerChecked(question) === null);
}
