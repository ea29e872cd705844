/** What the stand-in model says when a test scripts nothing: valid work on what it was sent. */
import { createHash } from 'node:crypto';
import type { ModelCall } from './model-request-rules';

interface SentPassage {
  id: number;
  text: string;
  questions: number;
}

const madeUpWord = (seed: string) =>
  [...createHash('sha256').update(seed).digest().subarray(0, 8)]
    .map((byte, index) => (index % 2 ? 'aeiou'[byte % 5] : 'bdfgklmnprtv'[byte % 12]))
    .join('');

const sentencesOf = (text: string) =>
  text.split(/(?<=[.!?])\s+|(?<=。)|\n/).filter((sentence) => sentence.length >= 20);

export function defaultModel() {
  const keys = new Map<string, string>();

  function item(passage: number, quote: string) {
    const question = `What is the ${madeUpWord(`a${quote}`)} of ${madeUpWord(`b${quote}`)}?`;
    const options = [0, 1, 2, 3].map((index) => madeUpWord(`${index}${quote}`));
    keys.set(question, options[1]!);
    const rest = { type: 'multiple-choice', explanation: quote, topic: 'General' };
    return { passage, quote, question, options, answer: options[1], ...rest };
  }

  return ({ name, text }: ModelCall): unknown => {
    if (name === 'exam_items') {
      const { passages } = JSON.parse(text) as { passages: SentPassage[] };
      return {
        items: passages.flatMap(({ id, text, questions }) =>
          sentencesOf(text)
            .slice(0, questions)
            .map((quote) => item(id, quote)),
        ),
      };
    }
    throw new Error(`There is no default reply for "${name}": script one`);
  };
}
