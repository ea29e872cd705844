import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Canvas } from '@napi-rs/canvas';
import type { PageLayout, QuarterTurns } from '../layout/geometry';
import { layoutPages } from '../layout/layout-pages';
import { FIRST_LANGUAGE, likelyLanguage, OTHER_ALPHABETS } from './languages';
import type { Engine } from './recognise-pages';
import { createRecogniser, type Attempt, type Reading, type Recogniser } from './recogniser';

const MAX_WORKERS = 2;
/** A page that does not read is tried every way up and in other alphabets, but not a whole file of them. */
const MAX_PAGES_TRIED_IN_VAIN = 2;
const TURNS: QuarterTurns[] = [0, 1, 3, 2];
/** Above this a reading is not in the wrong alphabet, although Greek and Cyrillic share many capitals. */
const SURE_CONFIDENCE = 80;

function otherAlphabets({ language, quarterTurns }: Attempt): Attempt[] {
  return [FIRST_LANGUAGE, ...OTHER_ALPHABETS]
    .filter((other) => other !== language)
    .filter((other) => other !== FIRST_LANGUAGE || OTHER_ALPHABETS.includes(language))
    .map((other) => ({ language: other, quarterTurns }));
}

function otherTurns({ language, quarterTurns }: Attempt): Attempt[] {
  return TURNS.filter((other) => other !== quarterTurns).map((other) => ({
    language,
    quarterTurns: other,
  }));
}

/** A second reading is kept unless the engine is less sure of it. */
function better(first: Reading | null, second: Reading | null): Reading | null {
  return second && second.confidence >= (first?.confidence ?? 0) ? second : first;
}

export function tesseractEngine(isDeck?: boolean): Engine {
  const recognisers = Array.from({ length: Math.min(MAX_WORKERS, availableParallelism()) }, () =>
    createRecogniser(),
  );
  const idle = [...recognisers];
  const layouts = new Map<number, PageLayout>();
  const doubts = new Map<number, Set<string>>();
  /** Languages that were guessed from a page's words but read it worse. */
  const wrongGuesses = new Set<string>();
  let usual: Attempt = { language: FIRST_LANGUAGE, quarterTurns: 0 };
  let triedInVain = 0;

  async function readAnyWay(recogniser: Recogniser, picture: Canvas): Promise<Reading | null> {
    const first = usual;
    let reading = await recogniser.read(picture, first);
    if (triedInVain >= MAX_PAGES_TRIED_IN_VAIN) return reading;
    // A deck whose own text shows it to be one is the right way up.
    for (const attempt of isDeck ? [] : otherTurns(first))
      reading ??= await recogniser.read(picture, attempt);
    const inFirstAlphabet = reading;
    if ((reading?.confidence ?? 0) >= SURE_CONFIDENCE) return reading;
    for (const attempt of otherAlphabets(first))
      reading = better(reading, await recogniser.read(picture, attempt));
    if (reading === inFirstAlphabet) triedInVain += 1;
    return reading;
  }

  async function readInItsLanguage(
    recogniser: Recogniser,
    picture: Canvas,
  ): Promise<Reading | null> {
    const reading = await readAnyWay(recogniser, picture);
    if (!reading) return null;
    const language = likelyLanguage(reading.text, reading.language);
    if (language === reading.language || wrongGuesses.has(language)) return reading;
    const best = better(reading, await recogniser.read(picture, { ...reading, language }));
    if (best === reading) wrongGuesses.add(language);
    return best;
  }

  return {
    lanes: recognisers.length,
    async read(page, picture, deadline) {
      const recogniser = idle.pop();
      if (!recogniser) throw new Error('More pictures were given at once than there are lanes.');
      // A very noisy picture can hold the engine for minutes.
      const done = new AbortController();
      const late = once(deadline, 'abort', { signal: done.signal }).then(() => null);
      const reading = await Promise.race([readInItsLanguage(recogniser, picture), late]).finally(
        () => {
          done.abort();
          idle.push(recogniser);
        },
      );
      if (!reading) return 0;
      usual = reading;
      layouts.set(page, reading.layout);
      doubts.set(page, reading.doubts);
      return reading.layout.lines.reduce((sum, line) => sum + line.text.length, 0);
    },
    results() {
      const pages = [...layouts].sort(([a], [b]) => a - b);
      const laidOut = layoutPages(
        pages.map(([, layout]) => layout),
        isDeck,
      );
      const blocks = new Map(pages.map(([page], index) => [page, laidOut[index]?.blocks ?? []]));
      return { blocks, doubts };
    },
    async close() {
      await Promise.all(recognisers.map((recogniser) => recogniser.close()));
    },
  };
}
