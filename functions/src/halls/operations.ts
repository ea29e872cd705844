import type { hallContracts } from '@core/api/halls';
import type { OperationsFor } from '../platform/operation';
import { analyseHall } from './analyse-hall';
import { checkAccess, previewHall } from './check-access';
import { correctQuestion } from './correct-question';
import { createHall } from './create-hall';
import { currentHalls } from './current-halls';
import { hallExam, shareOwnProgress } from './hall-exam';
import { hallView } from './hall-view';
import { hideHall } from './hide-hall';
import { joinByCode, joinHall } from './join-hall';
import { leaveHall } from './leave-hall';
import { listHalls } from './list-halls';
import { removeParticipant, setExtraTime } from './manage-participant';
import { resultsCsv } from './results-csv';
import { cancelHall, endHall, rescheduleHall, startHall } from './schedule-hall';
import { settleHall } from './settle-hall';
import { getOwnHall } from './store';

export const hallOperations: OperationsFor<typeof hallContracts> = {
  'halls.create': createHall,
  'halls.list': listHalls,
  'halls.current': currentHalls,
  'halls.get': async ({ id }, { uid, nowMs }) =>
    hallView(await settleHall(await getOwnHall(id, uid), nowMs), uid, nowMs),
  'halls.clock': async (_input, { nowMs }) => ({ nowMs }),
  'halls.checkAccess': checkAccess,
  'halls.preview': previewHall,
  'halls.joinByCode': joinByCode,
  'halls.join': joinHall,
  'halls.leave': leaveHall,
  'halls.exam': hallExam,
  'halls.shareProgress': shareOwnProgress,
  'halls.settle': async ({ id }, { uid, nowMs }) => {
    await settleHall(await getOwnHall(id, uid), nowMs);
    return { success: true };
  },
  'halls.start': startHall,
  'halls.end': endHall,
  'halls.reschedule': rescheduleHall,
  'halls.cancel': cancelHall,
  'halls.hide': hideHall,
  'halls.remove': removeParticipant,
  'halls.setExtraTime': setExtraTime,
  'halls.analysis': analyseHall,
  'halls.correct': correctQuestion,
  'halls.resultsCsv': resultsCsv,
};
