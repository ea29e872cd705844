/** The order of numbered steps. */
import { shuffled } from '@core/random';
import { tellingWordCount } from '../../analysis/english/remarks';
import { quoteSpan } from '../../analysis/sentences';
import { inOneCase, wordCount } from '../../analysis/text';
import {
  candidateOf,
  multipleChoice,
  type Analysis,
  type Candidate,
  type Draft,
  type Style,
} from '../candidate';
import { inSentenceCase, isCutShort, isPresentable } from '../context';
import { RUN_IN, type Outline } from '../outlines';

const MAX_POINT_WORDS = 16;
const STEPS = { min: 3, max: 7 };
const SEQUENCE =
  /(?<!\p{L})(?:stages|phases|steps|procedure|workflow|life ?cycle|pipeline|algorithm|pasos|etapas|fases|étapes|passos|schritte|phasen)(?!\p{L})/iu;

function sequenceCandidate({ name, label, points }: Outline, analysis: Analysis): Candidate[] {
  const { askOrder } = analysis.wording;
  const last = points.at(-1)?.sentence ?? label;
  const steps = inOneCase(
    points.map(({ text, sentence }) =>
      isCutShort(sentence, analysis) ? '' : (RUN_IN.exec(text)?.[1] ?? text),
    ),
  );
  const isNumbered = last.block.label?.replace(/\D/g, '') === String(steps.length);
  const isStep = (step: string): boolean =>
    step !== '' &&
    wordCount(step) <= MAX_POINT_WORDS &&
    !/step \d|^(?:first|then|next|finally|repeat)\b/i.test(step) &&
    isPresentable(step, analysis);
  // "Steps:" alone does not say of what, where the slide's title does.
  const isBare = tellingWordCount(name.replace(SEQUENCE, '').replace(/\bbasic\b/i, '')) === 0;
  const title = isBare ? `${inSentenceCase(label.passage.heading)}: ${name}` : name;
  const isTitled =
    !(isBare && label.block.kind === 'heading') &&
    wordCount(title) <= 12 &&
    isPresentable(title.replace(': ', ' '), analysis);
  if (!askOrder || !isNumbered || !SEQUENCE.test(name) || !isTitled || !steps.every(isStep))
    return [];
  if (steps.length < STEPS.min || steps.length > STEPS.max) return [];
  const explanation = `${title}: ${steps.join(' → ')}.`;
  const order: Draft = {
    type: 'ordering',
    question: `${title}. ${askOrder}`,
    options: steps,
    correctAnswer: [...steps.keys()],
    explanation,
  };
  const askNext = ({ random }: Style): Draft | null => {
    const at = Math.floor(random() * steps.length);
    const place = at === 0 ? 'first' : `straight after “${steps[at - 1]}”`;
    const others = shuffled(
      steps.filter((_, index) => index !== at && index !== at - 1),
      random,
    );
    if (!analysis.tag || others.length < 2) return null;
    return multipleChoice(
      `${title}. Which step comes ${place}?`,
      [steps[at] ?? '', ...others.slice(0, 3)],
      explanation,
    );
  };
  const candidate = candidateOf(label, quoteSpan(label, last), 0.85, [order]);
  candidate.versions.push({ type: 'multiple-choice', write: askNext });
  return [candidate];
}

export function sequenceCandidates(outlines: Outline[], analysis: Analysis): Candidate[] {
  return outlines.flatMap((outline) => sequenceCandidate(outline, analysis));
}
