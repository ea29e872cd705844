import type { WrittenQuestion } from '../exam-request';

/** What a guesser could go by, and the largest share of an exam for which it may work. */
const TELLS = {
  longest: { share: 0.3, correction: 'Make a wrong option the longest in every question.' },
  shortest: { share: 0.3, correction: 'Make a wrong option the shortest in every question.' },
  true: { share: 0.7, correction: 'Make every true-false statement false.' },
  false: { share: 0.7, correction: 'Make every true-false statement true.' },
};
type Tell = keyof typeof TELLS;

function tellOf({ type, options, correctAnswer }: WrittenQuestion): Tell | null {
  if (type === 'true-false') return correctAnswer === 0 ? 'true' : 'false';
  const lengths = options.map((option) => option.length);
  const own = lengths[correctAnswer ?? 0];
  if (lengths.filter((length) => length === own).length > 2) return null;
  if (own === Math.max(...lengths)) return 'longest';
  return own === Math.min(...lengths) ? 'shortest' : null;
}

/** Spares go to the back at even steps, so that cutting them thins every part of the file alike. */
function sparesLast(questions: WrittenQuestion[], count: number): WrittenQuestion[] {
  const step = Math.min(1, Math.max(0, count) / questions.length);
  const isKept = (index: number): boolean =>
    Math.round((index + 1) * step) > Math.round(index * step);
  return [
    ...questions.filter((_, index) => isKept(index)),
    ...questions.filter((_, index) => !isKept(index)),
  ];
}

function fill(
  queue: WrittenQuestion[],
  size: number,
): { kept: WrittenQuestion[]; over: Set<Tell> } {
  const kept: WrittenQuestion[] = [];
  const over = new Set<Tell>();
  const counts = new Map<Tell | null, number>();
  for (const question of queue) {
    if (kept.length === size) break;
    const tell = tellOf(question);
    const count = (counts.get(tell) ?? 0) + 1;
    if (tell && count > Math.max(1, size * TELLS[tell].share)) over.add(tell);
    else {
      counts.set(tell, count);
      kept.push(question);
    }
  }
  return { kept, over };
}

/**
 * The largest exam of up to `count` questions that cannot be passed by guessing, with new facts
 * before those asked in earlier exams. `correction` tells a top-up what there is too much of.
 */
export function selectQuestions(
  passed: WrittenQuestion[],
  count: number,
  askedFacts: string[],
): { questions: WrittenQuestion[]; correction: string | null } {
  const asked = new Set(askedFacts);
  const inOrder = passed.toSorted((a, b) => (a.source?.page ?? 0) - (b.source?.page ?? 0));
  const fresh = inOrder.filter(({ fact }) => !asked.has(fact));
  const repeats = inOrder.filter(({ fact }) => asked.has(fact));
  const queue = [...sparesLast(fresh, count), ...sparesLast(repeats, count - fresh.length)];
  let size = count;
  let filled = fill(queue, size);
  while (filled.kept.length < size) {
    size = filled.kept.length;
    filled = fill(queue, size);
  }
  const correction = [...filled.over].map((tell) => TELLS[tell].correction).join(' ');
  return { questions: filled.kept, correction: correction || null };
}
