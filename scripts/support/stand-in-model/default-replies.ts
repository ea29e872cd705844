/** What the stand-in model says when a test scripts nothing: valid work on what it was sent. */
import { createHash } from 'node:crypto';
import { FITNESS_ITEMS } from '../../../functions/src/authoring/fitness/items';
import type { ModelCall } from './request-rules';

export interface ItemsOrder {
  language?: string;
  difficulty: string;
  wishes?: string;
  style?: string[];
  count: number;
  longestKey?: number[];
  passages: { text: string; avoid?: string[] }[];
}

export interface ModelItem {
  quote: string;
  type: string;
  question: string;
  options?: string[];
  prompts?: string[];
  explanation: string;
  answer: string | number | string[];
  unit?: string;
  tolerance?: number;
  rubric?: string[];
  topic: string;
}

interface BlindOrder {
  questions: Record<
    string,
    { question: string; options?: Record<string, string>; prompts?: string[] }
  >;
}

interface NoteBrief {
  kinds: string[];
  passages: { id: number; topic: string; text: string; mistake?: string }[];
}

const madeUpWord = (seed: string): string =>
  [...createHash('sha256').update(seed).digest().subarray(0, 8)]
    .map((byte, index) => (index % 2 ? 'aeiou'[byte % 5] : 'bdfgklmnprtv'[byte % 12]))
    .join('');

const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.!?])\s+|(?<=。)|\n/).filter((sentence) => sentence.length >= 12);

type ItemFields = Pick<ModelItem, 'answer'> & Partial<ModelItem>;
type Request = Pick<ModelCall, 'name' | 'instructions' | 'text'>;

function itemFields(type: string, word: (part: number) => string, number: number): ItemFields {
  const words = [0, 1, 2, 3].map(word);
  const fields: Record<string, ItemFields> = {
    'multiple-choice': { options: words, answer: word(1) },
    'true-false': { options: ['True', 'False'], answer: number % 2 ? 'False' : 'True' },
    'multi-select': { options: words, answer: [word(1), word(2)] },
    'short-answer': { answer: [word(1)] },
    numeric: { answer: 42, unit: 'kg', tolerance: 0.5 },
    matching: { prompts: [4, 5, 6, 7].map(word), answer: words },
    ordering: { answer: words },
    written: { answer: `It is the ${word(1)}.`, rubric: [`Names the ${word(1)}`] },
  };
  const own = fields[type];
  if (!own) throw new Error(`There is no default item of type "${type}"`);
  return own;
}

/** It always keys the second option, its blind answer agrees with its key, and it is fit. */
export function defaultModel(): (request: Request) => unknown {
  const written = new Map<string, ModelItem>();

  function item(quote: string, type: string): ModelItem {
    const { size } = written;
    const word = (part: string | number): string => madeUpWord(`${size} ${quote} ${part}`);
    const question = `What is the ${word('a')} of ${word('b')}?`;
    const explanation = 'The material says so.';
    const made = {
      quote,
      type,
      question,
      explanation,
      topic: 'Basics',
      ...itemFields(type, word, size),
    };
    written.set(question, made);
    return made;
  }

  function items({ passages, count }: ItemsOrder, instructions: string): ModelItem[] {
    const types = Array.from(
      instructions.matchAll(/^- "([a-z-]+)"\. /gm),
      ([, type]) => type ?? '',
    );
    const usesSentenceOnce = instructions.includes('Quote a sentence once');
    const free = passages.map(({ text, avoid = [] }) => {
      const sentences = sentencesOf(text).map((sentence) => sentence.trim());
      if (!usesSentenceOnce) return Array<string>(count).fill(sentences[0] ?? '');
      return sentences.filter((sentence) => !avoid.includes(sentence));
    });
    const inTurn = Array.from({ length: count }, (_, round) =>
      free.flatMap((own) => own[round] ?? []),
    );
    return inTurn
      .flat()
      .slice(0, count)
      .map((quote) => item(quote, types[written.size % types.length] ?? ''));
  }

  function answer({ question, options, prompts }: BlindOrder['questions'][string]): string[] {
    const known = FITNESS_ITEMS.find((each) => each.question === question);
    const own = written.get(question);
    let texts = known
      ? known.right.flatMap((at) => known.options[at] ?? [])
      : [own?.answer ?? []].flat().map(String);
    if (prompts)
      texts = prompts.flatMap((prompt) => texts[own?.prompts?.indexOf(prompt) ?? -1] ?? []);
    if (!options) return texts;
    return texts.flatMap((text) =>
      Object.keys(options).filter((letter) => options[letter] === text),
    );
  }

  const answers = ({ questions }: BlindOrder): object =>
    Object.fromEntries(Object.entries(questions).map(([id, question]) => [id, answer(question)]));

  const mark = ({
    rubric,
    studentAnswer,
  }: {
    rubric: string[];
    studentAnswer: string;
  }): object => ({
    points: rubric.map(() => ({ evidence: studentAnswer, verdict: 'made' })),
    reason: 'It makes every point.',
  });

  const entries = ({ passages, kinds }: NoteBrief): object[] =>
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

  return ({ name, instructions, text }) => {
    if (name === 'exam_items') return { items: items(JSON.parse(text), instructions) };
    if (name === 'blind_answers')
      return { working: '', answers: answers(JSON.parse(text)), weak: [], inLanguage: true };
    if (name === 'mark') return mark(JSON.parse(text));
    if (name === 'note_entries') return { entries: entries(JSON.parse(text)) };
    throw new Error(`There is no default reply for "${name}": script one`);
  };
}

/** What a chat assistant would answer to a copied prompt, with its talk around the JSON. */
export function assistantReply(prompt: string): string {
  const text = /^\{"subject".*$/m.exec(prompt)?.[0] ?? '';
  const json = defaultModel()({ name: 'exam_items', instructions: prompt, text });
  return `Here are your questions:\n\n\`\`\`json\n${JSON.stringify(json, null, 2)}\n\`\`\`\n\nGood luck!`;
}
