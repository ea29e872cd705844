import type { Route } from '../route';

export const noteRoutes: Route[] = [
  {
    method: 'GET',
    path: '/notes',
    summary: 'List or search your notes, newest first',
    operation: 'notes.list',
  },
  { method: 'POST', path: '/notes', summary: 'Write a note', operation: 'notes.create' },
  {
    method: 'GET',
    path: '/notes/subjects',
    summary: 'The subjects of your notes',
    operation: 'notes.subjects',
  },
  {
    method: 'GET',
    path: '/notes/exam-related',
    summary: 'The notes that go with an exam',
    operation: 'notes.related',
  },
  {
    method: 'GET',
    path: '/notes/exam-related/:examId',
    summary: 'The same, with the exam in the path',
    operation: 'notes.related',
  },
  { method: 'GET', path: '/notes/:id', summary: 'One note', operation: 'notes.get' },
  { method: 'PUT', path: '/notes/:id', summary: 'Change a note', operation: 'notes.update' },
  {
    method: 'DELETE',
    path: '/notes/:id',
    summary: 'Delete a note and its flashcards',
    operation: 'notes.delete',
  },
  {
    method: 'POST',
    path: '/ai/generate-notes',
    summary: 'Generate a note from a material',
    operation: 'generate.notes',
  },
  {
    method: 'POST',
    path: '/notes/generate-from-exam',
    summary: "Generate a note from a finished exam's mistakes",
    operation: 'generate.examNotes',
  },
  {
    method: 'POST',
    path: '/exams/:examId/generate-notes',
    summary: 'The same, with the exam in the path',
    operation: 'generate.examNotes',
  },
  {
    method: 'POST',
    path: '/notes/generate-from-custom',
    summary: 'Generate a note from a description of mistakes',
    operation: 'generate.describedNotes',
  },
  {
    method: 'POST',
    path: '/notes/generate-from-mistakes',
    summary: 'Generate a note from the text of missed questions',
    operation: 'generate.mistakeNotes',
  },
];
