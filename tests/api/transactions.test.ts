import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { db, inTransaction } from '../../functions/src/platform/firebase';

async function countAfterOneFailure(message: string) {
  const counter = db.doc(`counters/${randomUUID()}`);
  let tries = 0;
  await inTransaction(async (transaction) => {
    const count = (await transaction.get(counter)).get('count') ?? 0;
    transaction.set(counter, { count: count + 1 });
    if (++tries === 1)
      throw Object.assign(new Error(`3 INVALID_ARGUMENT: ${message}`), { code: 3 });
  });
  const { count } = (await counter.get()).data()!;
  await counter.delete();
  return count;
}

test('a transaction that the emulator closed during a read runs again, and counts once', async () => {
  expect(await countAfterOneFailure('Transaction is invalid or closed.')).toBe(1);
});

test('any other invalid argument is final', async () => {
  await expect(countAfterOneFailure('The value is too long.')).rejects.toThrow('too long');
});
