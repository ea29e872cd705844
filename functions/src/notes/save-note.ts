import { isDeepStrictEqual } from 'node:util';
import type { NoteView } from '@core/api/notes';
import type { ValidInput } from '@core/api/operations';
import { FORMAT_VERSION } from '@core/format-version';
import type { Note } from '@core/notes/note';
import { noteView } from '@core/notes/note-view';
import { getMaterial } from '../materials/store';
import { conflict, invalidInput, notFound } from '../platform/errors';
import { inTransaction } from '../platform/firebase';
import type { MemberContext, Operation } from '../platform/operation';
import { read } from '../platform/read';
import { studyLogRef } from '../progress/store';
import { getStudyLog, withStudy } from '../progress/study-log';
import { fitsInSet } from './fit-note';
import { replaceNote } from './note-records';
import { setFromText } from './set-from-text';
import { notesOf } from './store';

export const GENERAL_SUBJECT = 'general';

const FIRST_REVISION = 1;

export type NoteFields = Pick<Note, 'title' | 'content' | 'subject'> & Partial<Note>;

/** Stores a note as `revise` makes it of the stored one, which must still be at `baseRevision`. */
function saveNote(
  { uid, nowMs }: Pick<MemberContext, 'uid' | 'nowMs'>,
  id: string,
  baseRevision: number | undefined,
  revise: (stored: Note | undefined) => Note,
): Promise<NoteView> {
  return inTransaction(async (transaction) => {
    const log = await getStudyLog(uid, transaction);
    const stored = (await transaction.get(notesOf(uid).doc(id))).data();
    const revised = revise(stored);
    // A save whose reply was lost is sent again from the old revision, and must not be refused.
    if (stored && isDeepStrictEqual(stored, revised)) return noteView(id, stored);
    if (stored && baseRevision !== undefined && baseRevision !== stored.revision) {
      throw conflict('NOTE_CHANGED', 'This note has been changed since you began to edit it.');
    }
    if (!fitsInSet(revised)) {
      throw invalidInput('flashcards', 'hold too much text for one set. Move some to another');
    }
    const revision = stored ? stored.revision + 1 : FIRST_REVISION;
    const note = { ...revised, revision, updatedAtMs: nowMs };
    await replaceNote(transaction, uid, id, stored, note);
    transaction.set(studyLogRef(uid), withStudy(log, nowMs, { notes: 1 }));
    return noteView(id, note);
  });
}

/** Sent again under the same id, it updates the note that it made, unless that has been edited since. */
export function addNote(
  uid: string,
  fields: NoteFields,
  nowMs: number,
  id = notesOf(uid).doc().id,
): Promise<NoteView> {
  return saveNote({ uid, nowMs }, id, FIRST_REVISION, (stored) => ({
    formatVersion: FORMAT_VERSION,
    revision: FIRST_REVISION,
    description: '',
    difficulty: 'medium',
    keyTopics: [],
    kind: 'written',
    engine: null,
    notice: null,
    materialIds: [],
    examId: null,
    pageUnit: 'page',
    flashcards: [],
    createdAtMs: nowMs,
    updatedAtMs: nowMs,
    ...stored,
    ...fields,
  }));
}

function bodyOf(
  { content, flashcards, description = '' }: ValidInput<'notes.create'>,
  kind: Note['kind'] | undefined,
): Partial<Note> {
  if (flashcards) return { kind: 'flashcards', flashcards, description };
  if (!content) throw invalidInput('content', 'must not be blank');
  // A copy of a set can come as text, from a draft that format 1 left on a device.
  return kind === 'flashcards' ? setFromText(content, []) : { content };
}

async function inheritedFrom(uid: string, originalId: string): Promise<Partial<Note>> {
  const original = await read(notesOf(uid).doc(originalId));
  if (!original) return {};
  const { kind, engine, notice, materialIds, examId, pageUnit, createdAtMs } = original;
  // A millisecond apart, the two are listed side by side, and a list paged by time skips neither.
  return { kind, engine, notice, materialIds, examId, pageUnit, createdAtMs: createdAtMs + 1 };
}

export const createNote: Operation<'notes.create'> = async (input, { uid, nowMs }) => {
  const { id, title, materialId, copyOf } = input;
  const material = materialId ? await getMaterial(uid, materialId, nowMs) : null;
  const inherited = copyOf ? await inheritedFrom(uid, copyOf) : {};
  const fields = {
    title,
    content: '',
    materialIds: materialId ? [materialId] : [],
    ...inherited,
    ...bodyOf(input, inherited.kind),
    subject: input.subject || material?.subject || GENERAL_SUBJECT,
    difficulty: input.difficulty ?? 'medium',
    keyTopics: input.keyTopics ?? [],
  };
  return addNote(uid, fields, nowMs, id);
};

export type NoteChanges = Omit<ValidInput<'notes.update'>, 'id' | 'revision'>;

/** `changesTo` is given the note as it stands at the moment of saving. */
export function updateNote(
  context: MemberContext,
  id: string,
  baseRevision: number | undefined,
  changesTo: (stored: Note) => NoteChanges,
): Promise<NoteView> {
  return saveNote(context, id, baseRevision, (stored) => {
    if (!stored) throw notFound('Note');
    const changes = changesTo(stored);
    const {
      content = stored.content,
      flashcards = stored.flashcards,
      description = stored.description,
    } = changes;
    return {
      ...stored,
      ...(stored.kind === 'flashcards' ? { flashcards, description } : { content }),
      title: changes.title ?? stored.title,
      subject: changes.subject || stored.subject,
      difficulty: changes.difficulty ?? stored.difficulty,
      keyTopics: changes.keyTopics ?? stored.keyTopics,
    };
  });
}

export const deleteNote: Operation<'notes.delete'> = ({ id }, { uid }) =>
  inTransaction(async (transaction) => {
    // Every writer takes the log first, so that one user's writers queue and never deadlock.
    await getStudyLog(uid, transaction);
    const note = (await transaction.get(notesOf(uid).doc(id))).data();
    if (!note) throw notFound('Note');
    await replaceNote(transaction, uid, id, note, undefined);
    return { success: true };
  });
