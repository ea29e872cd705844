import type { examContracts } from '@core/api/exams';
import { modelSettings } from '../platform/model-settings';
import type { OperationsFor } from '../platform/operation';
import { cancelExam } from './cancel-exam';
import { dashboardStats } from './dashboard-stats';
import { draftFromPaper } from './draft-from-paper';
import { editExam, examPaper } from './edit-exam';
import { flagQuestion } from './flag-question';
import { generateAnonymousExam, generateExam } from './generate-exam';
import { examResult, getExam } from './get-exam';
import { examHistory, listExams } from './list-exams';
import { retakeExam } from './retake-exam';
import { saveProgress } from './save-progress';
import { submitExam } from './submit-exam';

export const examOperations: OperationsFor<typeof examContracts> = {
  'generate.exam': generateExam,
  'generate.anonymousExam': generateAnonymousExam,
  'generate.draftFromPaper': draftFromPaper,
  'exams.writer': async () => ({ engine: modelSettings() ? 'openai' : 'built-in' }),
  'exams.list': listExams,
  'exams.get': getExam,
  'exams.history': examHistory,
  'exams.saveProgress': saveProgress,
  'exams.submit': submitExam,
  'exams.result': examResult,
  'exams.cancel': cancelExam,
  'exams.flag': flagQuestion,
  'exams.retake': retakeExam,
  'exams.paper': examPaper,
  'exams.edit': editExam,
  'dashboard.stats': dashboardStats,
};
