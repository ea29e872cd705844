/** What the stand-in model says when a test scripts nothing: valid work on what it was sent. */
import { createHash } from 'node:crypto';
import type { ModelCall } from './model-request-rules';

export interface ItemsBrief {
  language: string | null;
  mix: Record<string, number>;
  types: Record<string, number>;
  tutorNotes: string | null;
  correction: string | null;
  passages: { id: number; topic: string; text: string; questions: number; avoid: string[] }[];
}

export interface ModelItem {
  passage: number;
  quote: string;
  type: string;
  question: string;
  options: string[];
  answer: string | number;
  explanation: string;
  topic: string;
}

interface BlindBrief {
  questions: { id: number; question: string; options: Record<string, string> }[];
}

interface NoteBrief {
  kinds: string[];
  passages: { id: number; topic: string; text: string; mistake?: string }[];
}

const madeUpWord = (seed: string) =>
  [...createHash('sha256').update(seed).digest().subarray(0, 8)]
    .map((byte, index) => (index % 2 ? 'aeiou'[byte % 5] : 'bdfgklmnprtv'[byte % 12]))
    .join('');

const sentencesOf = (text: string) =>
  text.split(/(?<=[.!?])\s+|(?<=。)|\n/).filter((sentence) => sentence.length >= 12);

/** It always keys the second option, and its blind answer always agrees with its key. */
export function defaultModel() {
  const keys = new Map<string, string>();

  function item(passage: number, quote: string, isStatement: boolean): ModelItem {
    const word = (part: string | number) => madeUpWord(`${keys.size} ${part}`);
    const question = isStatement
      ? `Every ${word('a')} has a ${word('b')}.`
      : `What is the ${word('a')} of ${word('b')}?`;
    const options = isStatement ? ['True', 'False'] : [0, 1, 2, 3].map(word);
    const answer = options[isStatement ? keys.size % 2 : 1]!;
    keys.set(question, answer);
    const type = isStatement ? 'true-false' : 'multiple-choice';
    const explanation = 'The material says so.';
    return { passage, quote, type, question, options, answer, explanation, topic: 'Basics' };
  }

  function items({ passages, types }: ItemsBrief, usesSentenceOnce: boolean) {
    const evidence = passages.flatMap(({ id, text, questions, avoid }) => {
      const free = sentencesOf(text).filter((sentence) => !avoid.includes(sentence));
      const quotes = usesSentenceOnce ? free : Array<string>(questions).fill(free[0] ?? '');
      return quotes.slice(0, questions).map((quote) => ({ id, quote }));
    });
    return evidence.map(({ id, quote }, index) => item(id, quote, index < types['true-false']!));
  }

  const answers = ({ questions }: BlindBrief) =>
    questions.map(({ id, question, options }) => ({
      id,
      defensible: Object.keys(options).filter((letter) => options[letter] === keys.get(question)),
      inLanguage: true,
    }));

  const entries = ({ passages, kinds }: NoteBrief) =>
    passages.flatMap(({ id, text, mistake }) => {
      const quote = sentencesOf(text).at(-1) ?? '';
      return kinds.map((kind) => ({
        passage: id,
        kind,
        quote,
        lead: kind === 'point' ? '' : madeUpWord(kind + quote),
        text: `In short: ${quote || mistake}`,
      }));
    });

  return ({ name, instructions, text }: ModelCall): unknown => {
    const usesSentenceOnce = instructions.includes('each sentence for one question');
    if (name === 'exam_items') return { items: items(JSON.parse(text), usesSentenceOnce) };
    if (name === 'blind_answers') return { answers: answers(JSON.parse(text)) };
    if (name === 'note_entries') return { entries: entries(JSON.parse(text)) };
    throw new Error(`There is no default reply for "${name}": script one`);
  };
}
