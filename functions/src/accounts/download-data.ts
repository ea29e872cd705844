import type { DocumentData } from 'firebase-admin/firestore';
import { pageText } from '@core/document';
import { FORMAT_VERSION } from '@core/format-version';
import { MEGABYTE } from '@core/limits';
import { examView } from '../exams/exam-view';
import { findSittings } from '../exams/list-exams';
import { attemptsOf } from '../exams/store';
import { hallDataOf } from '../halls/user-data';
import { materialView } from '../materials/material-view';
import { loadPages, materialsOf } from '../materials/store';
import { userRef } from '../platform/members';
import type { Operation } from '../platform/operation';
import { instant } from '../platform/time';
import { messagesOf } from '../support/store';
import { userView } from './user-view';

/** Keeps the answer within the 32 MB that a function can send. */
const TEXT_BUDGET_BYTES = 12 * MEGABYTE;

async function materialsWithText(uid: string): Promise<object[]> {
  const materials: object[] = [];
  let textBytes = 0;
  for (const doc of (await materialsOf(uid).get()).docs) {
    const view = materialView(doc.id, doc.data());
    const fits = view.status === 'ready' && textBytes < TEXT_BUDGET_BYTES;
    const pages = fits
      ? (await loadPages(uid, doc.id)).pages.map((each) => ({
          page: each.page,
          text: pageText(each),
        }))
      : null;
    textBytes += Buffer.byteLength(JSON.stringify(pages));
    materials.push({ ...view, pages, textRoute: `/api/materials/${doc.id}/text` });
  }
  return materials;
}

/** Only for collections that the rules let their owner read, and that so hold no hidden key. */
async function storedAsIs(uid: string, name: string): Promise<DocumentData[]> {
  const { docs } = await userRef(uid).collection(name).get();
  return docs.map((doc) => ({ id: doc.id, ...doc.data() }));
}

export const downloadData: Operation<'accounts.downloadData'> = async (_input, member) => {
  const { uid, user, nowMs } = member;
  const [materials, sittings, notes, reviewCards, progress, examHalls, supportMessages] =
    await Promise.all([
      materialsWithText(uid),
      findSittings(uid, attemptsOf(uid)),
      storedAsIs(uid, 'notes'),
      storedAsIs(uid, 'cards'),
      storedAsIs(uid, 'progress'),
      hallDataOf(uid, nowMs),
      messagesOf(uid),
    ]);
  const data = {
    formatVersion: FORMAT_VERSION,
    exportedAt: instant(nowMs),
    profile: { ...userView(member, nowMs), lastActiveAt: instant(user.lastActiveAtMs) },
    materials,
    exams: sittings.map((sitting) => {
      const { generatedQuestions, ...exam } = examView(sitting, nowMs);
      return { ...exam, flags: sitting.attempt.flags };
    }),
    notes,
    reviewCards,
    progress,
    examHalls,
    supportMessages,
  };
  return {
    fileName: `studyhall-data-${instant(nowMs).slice(0, 10)}.json`,
    content: JSON.stringify(data, null, 2),
  };
};
