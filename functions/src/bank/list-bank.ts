import type { PastResult } from '@core/api/bank';
import type { ValidInput } from '@core/api/operations';
import { type BankEntry, unflagged, unsealed } from '@core/bank/entry';
import { byFileName } from '@core/courses/course';
import { percent } from '@core/exams/grading';
import { EXAM } from '@core/limits';
import { getMaterial, materialsOf } from '../materials/store';
import { inTransaction } from '../platform/firebase';
import type { MemberContext, Operation } from '../platform/operation';
import { readAll } from '../platform/read';
import { type Bank, bankIdsOf, questionOf, readBanks, saveBank, withMark } from './store';
import { readTallies, type Tally } from './tallies';

const UNFILED = { fileName: '' };

async function chosenBankIds(
  { materialId, courseId }: ValidInput<'bank.list'>,
  { uid, nowMs }: MemberContext,
): Promise<string[]> {
  if (materialId) return getMaterial(uid, materialId, nowMs).then(() => [materialId]);
  if (!courseId) return bankIdsOf(uid);
  return (await readAll(materialsOf(uid).where('courseId', '==', courseId))).map(({ id }) => id);
}

function resultOf({ answered, right }: Tally): PastResult {
  if (answered === 0) return 'unanswered';
  return percent(right, answered) < EXAM.passMark ? 'missed' : 'known';
}

/** What the owner may pick from, by page. */
export function openEntries(bank: Bank): BankEntry[] {
  const trusted = new Set(unflagged(bank.entries));
  const pageOf = ({ question }: BankEntry): number => question.source?.page ?? 0;
  return unsealed(bank)
    .filter((entry) => trusted.has(entry))
    .sort((a, b) => pageOf(a) - pageOf(b));
}

/** In a transaction, so that no anonymous exam can draw a question while it is being shown. */
export const listBank: Operation<'bank.list'> = async (input, context) => {
  const { uid } = context;
  const { topic, type, result, offset, limit } = input;
  const [ids, tallyOf] = await Promise.all([chosenBankIds(input, context), readTallies(uid)]);
  return inTransaction(async (transaction) => {
    const banks = await readBanks(uid, ids, transaction);
    const rows = banks
      .sort((a, b) => byFileName(a.file ?? UNFILED, b.file ?? UNFILED))
      .flatMap((bank) => openEntries(bank).map((entry) => ({ bank, entry })));
    const matching = rows.filter(
      ({ entry: { question } }) =>
        question.topic === (topic ?? question.topic) &&
        question.type === (type ?? question.type) &&
        (!result || resultOf(tallyOf(question.id)) === result),
    );
    const listed = matching.slice(offset, offset + limit);
    const entries = listed.map(({ entry }) => entry);
    for (const bank of new Set(listed.flatMap((row) => (row.entry.isShown ? [] : row.bank)))) {
      saveBank(transaction, bank, withMark(bank, entries, { isShown: true }));
    }
    return {
      questions: listed.map(({ bank, entry }) => ({
        question: questionOf(bank, entry),
        ...tallyOf(entry.question.id),
      })),
      total: matching.length,
      topics: [...new Set(rows.map(({ entry }) => entry.question.topic))],
    };
  });
};
