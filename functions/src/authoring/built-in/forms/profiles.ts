/** A specialist term that heads a slide or a line, asked from the first thing said beneath it. English only. */
import { hasSubjectAndVerb } from '../../analysis/english/grammar';
import { tellingWordCount } from '../../analysis/english/remarks';
import type { Tagger } from '../../analysis/english/tagger';
import { quoteSpan } from '../../analysis/sentences';
import { wordCount } from '../../analysis/text';
import { mentions, phraseKey } from '../../words';
import { shortAnswer, type Analysis, type Candidate, type Version } from '../candidate';
import { listsExamples } from '../clues/certainty';
import {
  isInListOfRemarks,
  isSpecialist,
  namesAClass,
  namesASubject,
  withInitials,
} from '../context';
import { isHalfEchoed } from '../hints';
import type { Outline } from '../outlines';
import { fairPoints, readsAsEntry } from '../points';
import { chooseAmongPairs, overlap, type Pair } from './pairs';

const MAX_NAME_WORDS = 5;
const MIN_TELLING_WORDS = 4;
const DEFINES = /^(?:An?|Any|The) (?:\S+ ){1,5}(?:that|which|who|of|to|an?) /;
/** Figures, commands and names tell of one case, and capitals make a title. */
const PARTICULARS = /[\d<>]| \p{Lu}\p{Ll}/u;

function profileOf(outline: Outline, tag: Tagger, analysis: Analysis): Pair[] {
  const { name, label, points } = outline;
  if (wordCount(name) > MAX_NAME_WORDS || mentions(analysis.title, name) || namesAClass(name))
    return [];
  const [point] = fairPoints({ ...outline, points: points.slice(0, 1) }, analysis);
  if (!point) return [];
  const { text, sentence } = point;
  // Beneath the name, a line with a subject of its own may speak of anything.
  const isAboutIt = sentence === label || !hasSubjectAndVerb(tag(text));
  const isDefined = name.includes(' ') && DEFINES.test(text) && readsAsEntry(text, analysis);
  const isAskable =
    isAboutIt &&
    tellingWordCount(text) >= MIN_TELLING_WORDS &&
    !PARTICULARS.test(text) &&
    !listsExamples(text) &&
    !mentions(text, name) &&
    !isHalfEchoed(name, text) &&
    namesASubject(name, analysis) &&
    (isDefined || isSpecialist(name, label, analysis)) &&
    !isInListOfRemarks(label, analysis);
  return isAskable ? [{ name, text, sentence, quote: quoteSpan(label, sentence) }] : [];
}

export function profileCandidates(outlines: Outline[], analysis: Analysis): Candidate[] {
  const { tag, isSparse } = analysis;
  if (!tag || !isSparse) return [];
  // What is said of two terms tells neither, and a label that heads two texts is a field of a form.
  const isOwn = ({ name, points, label }: Outline): boolean =>
    outlines.every((other) =>
      other.points[0]?.text === points[0]?.text
        ? other.name === name
        : other.name !== name || [label, other.label].some(({ block }) => block.kind === 'heading'),
    );
  const all = outlines.flatMap((each) => profileOf(each, tag, analysis).filter(() => isOwn(each)));
  return all.map((pair) => {
    const { name, text, sentence, quote } = pair;
    const stem = analysis.wording.askTerm(text);
    const typed = shortAnswer(withInitials(stem, name), [name], `${name}: ${text}.`);
    const rivals = all.filter((other) => !overlap(other.name, name));
    const versions: Version[] = [
      { type: 'short-answer', write: () => typed },
      {
        type: 'multiple-choice',
        write: (style) => chooseAmongPairs(stem, pair, rivals, 'name', style),
      },
    ];
    return { sentence, quote, subject: phraseKey(name), quality: 0.5, versions };
  });
}
