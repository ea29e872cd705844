/** A model on the user's machine costs only time, so it writes ahead, one file at a time. */
import { randomUUID } from 'node:crypto';
import { type Criteria, SELF_MARKING_TYPES } from '@core/bank/drawing-order';
import type { Material } from '@core/materials/material';
import { fitModel, writerStatus } from '../authoring/fitness/gate';
import { AppError } from '../platform/errors';
import { documentOf, groupOf, inTransaction, ownerOf } from '../platform/firebase';
import { logFailure } from '../platform/log';
import { type ModelSettings, modelSettings } from '../platform/model/model-settings';
import { read, readEach } from '../platform/read';
import { abandonedBeforeMs, leaseEndMs, WRITING_TIME_MS } from './lease';
import { banksOf, changeBank, type Fill, readBank } from './store';
import { loadStyle, stylePaperOf } from './style';
import { openFile, planWriting, type UnitOutcome } from './write-questions';
import { requestWriting } from './write-requests';

type MaterialToFill = Material & { uid: string; id: string };

/** One for the whole app, so that filling never takes the functions that users are waiting for. */
const leaseRef = documentOf<{ endMs: number }>('leases/bank-fill');

/** A book would otherwise keep the machine busy for days. Exams write the rest on demand. */
const MAX_FILLED_QUESTIONS = 60;
/** A model whose questions keep failing the checks is given up on after twice the target. */
const ASKED_PER_TARGET = 2;

/** What exam set-up asks for by default. */
const USUAL: Criteria = {
  method: 'course-material',
  questionTypes: SELF_MARKING_TYPES,
  difficulty: 'medium',
  notesKey: null,
  pages: null,
  isAnonymous: false,
};

async function unfilledFiles(): Promise<MaterialToFill[]> {
  const { docs } = await groupOf<Material>('materials')
    .where('status', '==', 'ready')
    .orderBy('readDeadlineMs')
    .get();
  const files = docs
    .map((doc) => ({ ...doc.data(), uid: ownerOf(doc.ref), id: doc.id }))
    .filter(({ category }) => category === 'course-material');
  const banks = await readEach(files.map(({ uid, id }) => banksOf(uid).doc(id)));
  return files.filter((_, index) => !banks[index]?.fill?.isDone);
}

async function isLeased(nowMs: number): Promise<boolean> {
  return ((await read(leaseRef))?.endMs ?? 0) >= abandonedBeforeMs(nowMs);
}

/** Wakes the filling when there is some to do. It never waits for the model. */
export async function requestFill(nowMs: number): Promise<void> {
  if (!modelSettings()?.isLocal || (await writerStatus()).engine !== 'openai') return;
  if (await isLeased(nowMs)) return;
  if ((await unfilledFiles()).length > 0) await requestWriting({ kind: 'fill' });
}

/** A reply that cannot be used counts against the file. An outage or a pause does not. */
function withoutBadReply(error: unknown): UnitOutcome {
  const isBadReply =
    error instanceof AppError &&
    (error.status === 422 || ['MODEL_MALFORMED', 'MODEL_TRUNCATED'].includes(error.code));
  if (!isBadReply) throw error;
  return { added: 0, spent: [], reason: null };
}

/** Each unit is planned anew, because an exam may have written into the bank since the last. */
export async function fillFile(
  material: MaterialToFill,
  model: ModelSettings,
  signal: AbortSignal,
): Promise<void> {
  const { uid, id, subject, courseId = null } = material;
  let bank = await readBank(uid, id);
  const file = await openFile(bank);
  if (!file) return;
  const { countAskable } = await import('../authoring/units');
  const target = Math.min(countAskable(file.document), MAX_FILLED_QUESTIONS);
  const style = await loadStyle(uid, await stylePaperOf(uid, courseId));
  const wishes = { criteria: USUAL, subject, focusAreas: [], tutorNotes: null, style, model };

  while (bank.file && !bank.fill?.isDone) {
    const { askedCount, spent } = bank.fill ?? { askedCount: 0, spent: [] };
    const count =
      target - bank.entries.filter(({ question }) => question.engine !== 'built-in').length;
    const goesOn = count > 0 && askedCount < ASKED_PER_TARGET * target;
    const request = { ...wishes, bank, count, spent, seed: randomUUID() };
    const [unit] = goesOn ? await planWriting(request, file) : [];
    const outcome = await unit?.write({ signal, background: true }).catch(withoutBadReply);
    const fill: Fill = {
      askedCount: askedCount + (unit?.size ?? 0),
      spent: [...new Set([...spent, ...(outcome?.spent ?? [])])],
      isDone: !unit,
    };
    bank = await changeBank(uid, id, () => ({ fill }));
  }
}

/** Fills for as long as one function may run. The next sweep wakes it for what is left. */
export async function fillBanks(nowMs: number): Promise<void> {
  const hasLease = await inTransaction(async (transaction) => {
    const endMs = (await read(leaseRef, transaction))?.endMs ?? 0;
    if (endMs >= abandonedBeforeMs(nowMs)) return false;
    transaction.set(leaseRef, { endMs: leaseEndMs(nowMs) });
    return true;
  });
  if (!hasLease) return;
  const signal = AbortSignal.timeout(WRITING_TIME_MS);
  try {
    const model = await fitModel();
    if (!model?.isLocal) return;
    for (const file of await unfilledFiles()) {
      await fillFile(file, model, signal).catch((error: unknown) => {
        // The model is away or busy with a user, which would be so for the next file too.
        if (error instanceof AppError || signal.aborted) throw error;
        logFailure('fillFile', error);
      });
    }
  } catch (error) {
    if (!signal.aborted) logFailure('fillBanks', error);
  } finally {
    await leaseRef.delete();
  }
}
