import { NOTE } from '@core/notes/note';
import { NOTE_TYPE_LABELS, type NoteType } from '@core/notes/note-kinds';
import { pageRange } from '@core/notes/write-markdown';
import { AppError } from '../../platform/errors';
import { readProse } from '../analysis/prose';
import { languageName } from '../model/prompts';
import { bodyPassages, passagesAbout, type Passage } from '../plan';
import { builtInEntries } from './built-in/built-in-note';
import { type Entry, spreadBest } from './entry';
import { layOut } from './layouts';
import { modelEntries } from './model-entries';
import { MATERIAL_BRIEFS } from './note-briefs';
import { joinNotices, keyTopicsOf, noteTitle } from './note-parts';
import type { CitedCard, MaterialNoteRequest, WrittenNote } from './note-request';

const WHOLE_NOTE = { chars: NOTE.maxContentLength, cards: NOTE.maxFlashcards };

const CUT_SHORT =
  'This set was cut short: there is more to ask than it has room for, so its cards are spread evenly over the pages. Choose fewer files or a range of pages to get the rest.';
const THINNED =
  'There was more to say than a note has room for, so points were left out evenly. Choose fewer files or a range of pages to get the rest.';

const NEEDS: Record<NoteType, string> = {
  summary: 'full statements to summarise',
  concepts: 'defined or highlighted terms',
  'study-guide': 'full statements to outline',
  flashcards: 'terms, dates or lists to make cards from',
  'exam-prep': 'facts to revise',
};

/** The passages on any part of the focus; all of them when no part is found. */
function focusOn(all: Passage[], focus: string | null): { passages: Passage[]; missing: string[] } {
  const find = (topic: string): { topic: string; found: Passage[] }[] => {
    const found = passagesAbout(all, topic);
    const halves = topic.split(/ (?:and|&|vs\.?) /i);
    return found.length > 0 || halves.length === 1 ? [{ topic, found }] : halves.flatMap(find);
  };
  const parts = (focus ?? '').split(/[,;\n，、]/).map((part) => part.trim());
  const matches = parts.filter(Boolean).flatMap(find);
  const wanted = new Set(matches.flatMap(({ found }) => found));
  return {
    passages: wanted.size > 0 ? all.filter((passage) => wanted.has(passage)) : all,
    missing: matches.filter(({ found }) => found.length === 0).map(({ topic }) => topic),
  };
}

interface Gathered {
  entries: Entry[];
  passages: Passage[];
  notices: (string | null)[];
  isCutShort: boolean;
}

function gatherBuiltIn({ document, noteType, focus, customPrompt }: MaterialNoteRequest): Gathered {
  const whole = readProse(document);
  const { passages, missing } = focusOn(whole.passages, focus);
  const wanted = new Set(passages);
  const sentences = whole.sentences.filter(({ passage }) => wanted.has(passage));
  const isWhole = passages === whole.passages;
  const unfound = `Nothing on “${missing.join('”, “')}” was found in this file${isWhole ? ', so the note covers all of it' : ''}.`;
  const unheeded =
    "Your custom prompt was not applied: the built-in writer selects the file's own sentences and cannot follow instructions. Use the focus to choose topics.";
  return {
    ...builtInEntries(noteType, { ...whole, passages, sentences }),
    passages,
    notices: [missing.length > 0 ? unfound : null, customPrompt?.trim() ? unheeded : null],
  };
}

async function gatherWithModel(
  { document, noteType, focus, customPrompt, room = WHOLE_NOTE, signal }: MaterialNoteRequest,
  model: NonNullable<MaterialNoteRequest['model']>,
): Promise<Gathered> {
  const all = bodyPassages(document);
  const focused = focusOn(all, focus);
  // A model can match a focus by its meaning, so words that were not found narrow nothing.
  const passages = focused.missing.length > 0 ? all : focused.passages;
  if (passages.length === 0) return { entries: [], passages, notices: [], isCutShort: false };
  const wishes = joinNotices([focus && `Focus on: ${focus}.`, customPrompt]);
  const { density, ...task } = MATERIAL_BRIEFS[noteType];
  const most = noteType === 'flashcards' ? Math.min(density.most, room.cards) : density.most;
  const language = languageName(document.language);
  const brief = { ...task, density: { ...density, most }, language, wishes };
  const { entries, notice, isCutShort } = await modelEntries(model, brief, passages, signal);
  return { entries, passages, notices: [notice], isCutShort };
}

type Body = Pick<WrittenNote<CitedCard>, 'content' | 'flashcards' | 'notice'>;

const evenly = (entries: Entry[], count: number): Entry[] => spreadBest(entries, count, () => 0);

function asCards(
  { entries, isCutShort }: Gathered,
  { room = WHOLE_NOTE }: MaterialNoteRequest,
): Body {
  const cards = evenly(entries, room.cards);
  return {
    content: '',
    flashcards: cards.map(({ lead, text, topic, source }) => ({
      front: lead,
      back: text,
      topic,
      source,
    })),
    notice: isCutShort || cards.length < entries.length ? CUT_SHORT : null,
  };
}

function asText(
  noteType: Parameters<typeof layOut>[0],
  { entries, passages }: Gathered,
  { document: { unit }, room = WHOLE_NOTE }: MaterialNoteRequest,
): Body {
  let count = entries.length;
  let content = layOut(noteType, { entries, passages, unit });
  while (content.length > room.chars && count > 1) {
    count = Math.max(1, Math.floor((count * room.chars) / content.length));
    content = layOut(noteType, { entries: evenly(entries, count), passages, unit });
  }
  return { content, flashcards: [], notice: count < entries.length ? THINNED : null };
}

export async function writeMaterialNote(
  request: MaterialNoteRequest,
): Promise<WrittenNote<CitedCard>> {
  const { document, noteType, model } = request;
  const { unit, unreadPages } = document;
  const gathered = model ? await gatherWithModel(request, model) : gatherBuiltIn(request);
  const { entries, notices } = gathered;
  if (entries.length === 0) {
    const where = request.focus ? 'on that focus' : 'in this file';
    const message = `No ${NEEDS[noteType]} were found ${where}. Try another type of note, or a file with more text.`;
    throw new AppError(422, 'NOTHING_TO_NOTE', message);
  }
  const unread = unreadPages.map((page) => pageRange([page], unit)).join(', ');
  const body =
    noteType === 'flashcards' ? asCards(gathered, request) : asText(noteType, gathered, request);
  return {
    ...body,
    title: noteTitle(NOTE_TYPE_LABELS[noteType], request.title),
    keyTopics: keyTopicsOf(entries.map(({ topic }) => topic)),
    engine: model ? 'openai' : 'built-in',
    notice: joinNotices([
      ...notices,
      body.notice,
      unread && `Not covered, as it could not be read: ${unread}.`,
    ]),
  };
}
