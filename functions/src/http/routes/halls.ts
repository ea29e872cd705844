import type { Route } from '../route';

export const hallRoutes: Route[] = [
  {
    method: 'GET',
    path: '/exam-halls',
    summary: 'The halls that you host or have joined',
    operation: 'halls.list',
  },
  {
    method: 'POST',
    path: '/exam-halls',
    summary: 'Schedule a hall from one of your exams',
    operation: 'halls.create',
  },
  {
    method: 'GET',
    path: '/exam-halls/clock',
    summary: "The server's time",
    operation: 'halls.clock',
  },
  {
    method: 'POST',
    path: '/exam-halls/check-access',
    summary: 'What an access code leads to',
    operation: 'halls.checkAccess',
  },
  {
    method: 'POST',
    path: '/exam-halls/join',
    summary: 'Join a hall by its access code',
    operation: 'halls.joinByCode',
  },
  {
    method: 'GET',
    path: '/exam-halls/:id',
    summary: 'One hall, with its participants',
    operation: 'halls.get',
  },
  {
    method: 'GET',
    path: '/exam-halls/:id/preview',
    summary: 'What you would be joining',
    operation: 'halls.preview',
  },
  {
    method: 'POST',
    path: '/exam-halls/:id/join',
    summary: 'Join a hall by its id',
    operation: 'halls.join',
  },
  {
    method: 'POST',
    path: '/exam-halls/:id/start',
    summary: 'Start a hall now',
    operation: 'halls.start',
  },
  {
    method: 'POST',
    path: '/exam-halls/:id/end',
    summary: 'End a hall now',
    operation: 'halls.end',
  },
  {
    method: 'POST',
    path: '/exam-halls/:id/reschedule',
    summary: 'Move a hall that has not started',
    operation: 'halls.reschedule',
  },
  {
    method: 'POST',
    path: '/exam-halls/:id/cancel',
    summary: 'Cancel a hall that has not started',
    operation: 'halls.cancel',
  },
  {
    method: 'DELETE',
    path: '/exam-halls/:id/participants/:participantId',
    summary: 'Remove a participant',
    operation: 'halls.remove',
  },
  {
    method: 'PUT',
    path: '/exam-halls/:id/participants/:participantId/extra-time',
    summary: "Set a participant's extra time",
    operation: 'halls.setExtraTime',
  },
  {
    method: 'GET',
    path: '/exam-halls/:id/analysis',
    summary: "A finished hall's scores and questions, for its host",
    operation: 'halls.analysis',
  },
  {
    method: 'PATCH',
    path: '/exam-halls/:id/questions/:questionId',
    summary: 'Correct a key or void a question, and regrade everyone',
    operation: 'halls.correct',
  },
  {
    method: 'GET',
    path: '/exam-halls/:id/results.csv',
    summary: "A hall's results as a spreadsheet, for its host",
    operation: 'halls.resultsCsv',
    download: 'text/csv',
  },
  {
    method: 'GET',
    path: '/exam-simulations/:id/hall/:hallId',
    summary: "Your own copy of a hall's exam",
    operation: 'halls.exam',
  },
];
