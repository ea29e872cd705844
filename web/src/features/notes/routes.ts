import { type FeatureRoutes, page } from '@/lib/feature-routes';

export const notesRoutes: FeatureRoutes = {
  visitor: [page('/notes', async () => (await import('./signed-out-notes')).SignedOutNotes)],
  member: [page('/notes', async () => (await import('./notes-page')).NotesPage)],
};
