/** What the place of a line says about it: whether it teaches, and of what. */
import { hasUnreadFormula } from '@core/materials/document';
import { DEFAULT_TOPIC } from '@core/questions/question';
import { isBalanced, isTermShaped } from '../analysis/english/grammar';
import { isKnownNoun } from '../analysis/english/kinds';
import { isEveryday } from '../analysis/english/lexicon';
import { addressesReader, carriesOn } from '../analysis/english/stands-alone';
import { CATEGORY_LABEL, couldBeTerm } from '../analysis/entries';
import { readsAlone } from '../analysis/prose';
import type { Sentence } from '../analysis/sentences';
import type { Term } from '../analysis/term';
import { BLANK, capitalise, wordCount } from '../analysis/text';
import { contentStems, coverage, isFunctionWord, mentions } from '../words';
import type { Analysis } from './candidate';

const ILLUSTRATION =
  /(?<!\p{L})(?:ex|examples?|exercises?|demo|quiz|case study|assignment|try it|(?:activity|project|lab|results)(?! \p{L})|(?:problem|solution)(?= ?[\d.]*$)|mcqs?|pr[aá]c?tica|ac?tividade?|ejemplos?|ejercicios?|exemples?|exemplos?|beispiele?)(?!\p{L})/iu;
const OPINION =
  /^(?:\S+ ){0,4}(?:(?<!ing the )most|best|useful|remarkable|good(?! (?:or|that|whose) )|great|important|popular|easy|easier|powerful|interesting|similar to)\b|^an? (?:essential|crucial|vital|major|curious|pretty|different|universal) |^(?:\S+ ){1,3}(?<=, )(?:crucial|essential|vital) |\b(?:less|more) important\b|\ba lot\b|^(?:an? )?very\b|\b(?:we|you)['’]ll\b/i;
const REMARKS =
  /\b(?:(?:dis)?advantages|benefits|drawbacks|limitations|challenges|importance|applications|uses|purposes?|objectives|reasons|history|historical|evolution of|trends|tips|impacts|(?:des)?ventajas|avantages)\b/i;
const LEAD_IN_REACH = 12;
const CAPTION = /^(?:fig(?:ur[ae])?|tab(?:le|la)|abb)\.? ?\d/i;

/** What a worked example or a caption says holds for that one case. */
export function isIllustration({ passage, block }: Sentence): boolean {
  return ILLUSTRATION.test(passage.heading) || block.kind === 'note' || CAPTION.test(block.text);
}

export function isInGlossary({ passage }: Sentence): boolean {
  return /glos+a|key terms|vocabula/i.test(passage.heading);
}

/** A line that the slide's author broke by hand, or that runs on into a formula. */
export function isCutShort(sentence: Sentence, { sentences }: Analysis): boolean {
  const next = sentences[sentence.index + 1];
  if (next?.passage !== sentence.passage || /[.!。)]$/.test(sentence.text)) return false;
  const runsOn = /^\p{Ll}/u.test(next.quote) || hasUnreadFormula(next.quote);
  const opensEntry = next.bold.some((stretch) => next.quote.startsWith(stretch));
  return next.block.kind === 'paragraph' && runsOn && !opensEntry;
}

/** Whether the words could be shown by themselves, as a description or an option. */
export function isPresentable(text: string, analysis: Analysis): boolean {
  const isAside =
    /[?!？！…→⇒➔=]| \+ |\(1\)|\.\.\.|https?:|www\.|\bet al\b|->|\[|(?:^| )([/*_])\p{L}+\1(?![\p{L}\d])|[^\s\d]:(?!\d)/u.test(
      text,
    );
  return !isAside && isBalanced(text) && readsAlone(text, analysis);
}

/** Whether a line of a slide says something of its subject that holds away from the slide. */
export function isFairLine(text: string, sentence: Sentence, analysis: Analysis): boolean {
  return (
    !sentence.inExample &&
    !sentence.quote.endsWith(':') &&
    // A quotation gives someone's view, and describes nothing.
    !/^(?:[(“"«]|e\.g|i\.e|ex\b)/i.test(text) &&
    !isOpinion(text) &&
    !carriesOn(text) &&
    // "Our kidneys" and "goods that we use" are everyone's.
    !addressesReader(text.replace(/\b(?:our|(?<=that )we) /g, '')) &&
    !isCutShort(sentence, analysis) &&
    isPresentable(text, analysis)
  );
}

/** Whether the words name a subject, where a title could as well be a slogan or a label. */
export function namesASubject(name: string, analysis: Analysis): boolean {
  const isPlain = /^\p{L}[\p{L}\d *'’/-]+$/u.test(name) && !ILLUSTRATION.test(name);
  const { tag } = analysis;
  if (!isPlain || !couldBeTerm(name, analysis)) return false;
  return !tag || isTermShaped(tag(`the ${name.toLowerCase()}`).slice(1));
}

/** The labels of a list of merits, uses or events sum their lines up, and are no terms. */
export function isInListOfRemarks({ passage, index }: Sentence, { sentences }: Analysis): boolean {
  const leadIn = sentences
    .slice(Math.max(0, index - LEAD_IN_REACH), index)
    .findLast(
      (each) =>
        each.passage === passage && each.block.kind === 'paragraph' && each.quote.endsWith(':'),
    );
  return REMARKS.test(`${passage.heading} ${leadIn?.text ?? ''}`);
}

/** A rare word, or a phrase that the dictionary has as one name. English only. */
export function isSpecialist({ singular, text, words }: Term): boolean {
  return words.length > 1 ? isKnownNoun(singular ?? text) : !isEveryday(singular ?? text);
}

/** Whether another full sentence uses the term, as it would not use a mere label. */
export function isUsedElsewhere({ sentences, words }: Term, sentence: Sentence): boolean {
  return sentences.some(
    (each) => each !== sentence && each.isStatement && wordCount(each.text) > words.length + 3,
  );
}

/** The first letters of the key's words rule out the other names that a typed answer could fairly use. */
export function withInitials(stem: string, key: string): string {
  if (!/^\p{LC}/u.test(key)) return stem;
  const initials = key
    .replace(/[“”"]/g, '')
    .split(' ')
    .map((word) => (isFunctionWord(word) ? word : word.charAt(0) + BLANK))
    .join(' ');
  const gap = stem.includes(`: ${BLANK}`)
    ? initials.charAt(0).toUpperCase() + initials.slice(1)
    : initials;
  return stem.includes(BLANK) ? stem.replace(BLANK, () => gap) : `${stem} (${gap})`;
}

/** Praise tells nothing of what a thing is. */
export function isOpinion(text: string): boolean {
  return OPINION.test(text);
}

/** A title in capitals, as it would stand in a question. Short words may be abbreviations. */
export function inSentenceCase(name: string): string {
  const isShouted = /\p{Lu}{6}/u.test(name) && name.includes(' ') && name === name.toUpperCase();
  return isShouted ? capitalise(name.toLowerCase()) : name;
}

/** The stem under the name of its slide or file, where that is a subject of the text and no answer. */
export function inContext(
  stem: string,
  { passage }: Sentence,
  answers: string[],
  analysis: Analysis,
): string {
  const hidden = contentStems(answers.join(' '));
  const isSpokenOf = (title: string): boolean =>
    analysis.sentences.some(({ isStatement, text }) => isStatement && mentions(text, title));
  const name = [passage.heading, analysis.title].find(
    (title) =>
      title !== DEFAULT_TOPIC &&
      !CATEGORY_LABEL.test(title) &&
      namesASubject(title, analysis) &&
      coverage(contentStems(`${title} ${title.replaceAll('-', '')}`), hidden) === 0 &&
      isSpokenOf(title),
  );
  return name ? `${capitalise(inSentenceCase(name))}: ${stem}` : stem;
}
