import { locateQuote, pageText, type ReadDocument } from '@core/materials/document';
import { NO_MISTAKES_MESSAGE } from '@core/notes/note';
import { answerInWords, keyInWords } from '@core/questions/answers';
import { joinBlocks, section } from '@core/notes/write-markdown';
import { AppError } from '../../platform/errors';
import { readProse, statesAFact } from '../analysis/prose';
import { languageName } from '../model/prompts';
import { contentStems, coverage, mentions, phraseKey } from '../words';
import { entryOf, termEntry } from './built-in/built-in-entries';
import { groupBy, type Entry } from './entry';
import { keyTerms } from './built-in/key-terms';
import { mistakeBlocks, SAID_ALREADY } from './mistake-blocks';
import { modelEntries, type NotePassage } from './model-entries';
import { MISTAKE_BRIEF } from './note-briefs';
import { keyTopicsOf, noteTitle } from './note-parts';
import type { Mistake, MistakesNoteRequest, WrittenNote } from './note-request';
import { tutoring } from './tutoring';

const CONTEXT_CHARS = 1200;
const NEIGHBOURS = 2;

/** For each mistake: what the chosen option really is, and what else the page says on the point. */
function builtInHelp(mistakes: Mistake[], document: ReadDocument | null): Entry[][] {
  if (!document) return [];
  const prose = readProse(document);
  const terms = keyTerms(prose);
  return mistakes.map(({ question, answer }) => {
    const picked = answerInWords(question, answer);
    const quote = question.source?.quote ?? '';
    const mixedUp = terms.find(
      ({ term, meaning }) =>
        phraseKey(term.replace(/ \(.*/, '')) === phraseKey(picked) ||
        (contentStems(picked).size >= 4 && mentions(meaning, picked)),
    );
    const asked = contentStems(`${question.question} ${keyInWords(question)}`);
    const nearby = prose.sentences
      .filter(({ passage }) => passage.page === question.source?.page)
      .filter((each) => !mentions(quote, each.quote) && !mentions(each.quote, quote))
      .filter((each) => each.index !== mixedUp?.sentence.index && statesAFact(each, prose))
      .filter(({ stems }) => coverage(contentStems(keyInWords(question)), stems) >= 0.5)
      .map((sentence) => ({ sentence, shared: coverage(asked, sentence.stems) * asked.size }))
      .filter(({ shared }) => shared >= 2)
      .sort((a, b) => b.shared - a.shared)
      .slice(0, NEIGHBOURS)
      .map(({ sentence }) => entryOf('point', sentence));
    const confusion = mixedUp && {
      ...termEntry(mixedUp),
      lead: `Not to be confused with “${mixedUp.term}”`,
    };
    const explained = contentStems(question.explanation);
    return [...(confusion ? [confusion] : []), ...nearby].filter(
      ({ text }) => coverage(contentStems(text), explained) < SAID_ALREADY,
    );
  });
}

function toPassage({ question, answer }: Mistake, document: ReadDocument | null): NotePassage {
  const { source, topic } = question;
  const page = document?.pages.find((each) => each.page === source?.page);
  const whole = page ? pageText(page) : '';
  const span = source && locateQuote(whole, source.quote);
  const around =
    span && whole.slice(Math.max(0, span.start - CONTEXT_CHARS), span.end + CONTEXT_CHARS);
  const mistake = [
    `Question: ${question.question}`,
    `Right answer: ${keyInWords(question)}`,
    `The student's answer: ${answerInWords(question, answer) || 'none'}`,
  ].join('\n');
  return {
    topic,
    heading: '',
    page: source?.page ?? null,
    text: around ?? source?.quote ?? '',
    mistake,
  };
}

/** What each mistake's file has to say on it. The files are loaded one at a time. */
async function gather({ mistakes, loadDocument, model }: MistakesNoteRequest): Promise<{
  help: Map<Mistake, Entry[]>;
  notice: string | null;
}> {
  const help = new Map<Mistake, Entry[]>();
  const passages = new Map<Mistake, NotePassage>();
  const languages = new Set<string | undefined>();
  for (const [id, own] of groupBy(mistakes, ({ question }) => question.source?.materialId ?? '')) {
    const document = id ? await loadDocument(id) : null;
    languages.add(document?.language);
    if (model) for (const mistake of own) passages.set(mistake, toPassage(mistake, document));
    else {
      const found = builtInHelp(own, document);
      own.forEach((mistake, index) => help.set(mistake, found[index] ?? []));
    }
  }
  if (!model) return { help, notice: null };
  const language = languages.size === 1 ? languageName([...languages][0]) : null;
  const brief = { ...MISTAKE_BRIEF, language, wishes: null };
  const { entries, notice } = await modelEntries(model, brief, [...passages.values()]);
  for (const [mistake, passage] of passages) {
    help.set(
      mistake,
      entries.filter((entry) => entry.passage === passage),
    );
  }
  return { help, notice };
}

export async function writeMistakesNote(request: MistakesNoteRequest): Promise<WrittenNote> {
  const { mistakes, model } = request;
  if (mistakes.length === 0) {
    throw new AppError(422, 'NO_MISTAKES', NO_MISTAKES_MESSAGE);
  }
  const { help, notice } = await gather(request);
  const fileNames = new Set(mistakes.flatMap(({ question }) => question.source?.fileName ?? []));
  const topics = groupBy(mistakes, ({ question }) => question.topic).sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const inOrder = topics.flatMap(([, own]) => own);
  const sections = topics.map(([topic, own]) => {
    const blocks = own.map((mistake) =>
      section(
        3,
        `Mistake ${inOrder.indexOf(mistake) + 1}`,
        ...mistakeBlocks(mistake, fileNames.size > 1),
        ...tutoring(help.get(mistake) ?? [], mistake.question.source?.unit ?? 'page'),
      ),
    );
    return section(2, topic, ...blocks);
  });
  return {
    title: noteTitle('Mistakes', request.title),
    content: joinBlocks(sections),
    keyTopics: keyTopicsOf(mistakes.map(({ question }) => question.topic)),
    flashcards: [],
    engine: model ? 'openai' : 'built-in',
    notice,
  };
}
