import type { noteContracts } from '@core/api/notes';
import type { OperationsFor } from '../platform/operation';
import { distinctSubjects } from '../progress/distinct-subjects';
import {
  generateDescribedNotes,
  generateExamNotes,
  generateMistakeNotes,
  generateNotes,
} from './generate-notes';
import { getNote, listNotes, relatedNotes } from './list-notes';
import { createNote, deleteNote, updateNote } from './save-note';
import { notesOf } from './store';

export const noteOperations: OperationsFor<typeof noteContracts> = {
  'notes.list': listNotes,
  'notes.subjects': (_input, { uid }) => distinctSubjects(notesOf(uid).orderBy('subject')),
  'notes.related': relatedNotes,
  'notes.get': getNote,
  'notes.create': createNote,
  'notes.update': updateNote,
  'notes.delete': deleteNote,
  'generate.notes': generateNotes,
  'generate.examNotes': generateExamNotes,
  'generate.describedNotes': generateDescribedNotes,
  'generate.mistakeNotes': generateMistakeNotes,
};
