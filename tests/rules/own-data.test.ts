import { assertFails, assertSucceeds } from '@firebase/rules-unit-testing';
import { deleteField } from 'firebase/firestore';
import { describe, test } from 'vitest';
import { adminDb } from '../support/admin';
import { rules, seedMember, SIGNED_IN_AT_SECONDS, signedInAs } from '../support/rules';

async function seedAttempt(fields = {}) {
  const owner = await seedMember();
  const path = `users/${owner.uid}/attempts/a`;
  await adminDb.doc(path).set({
    status: 'open',
    hall: null,
    result: null,
    questionIds: ['q1', 'q2'],
    answers: { q1: 0 },
    timeElapsedSeconds: 0,
    ...fields,
  });
  return { owner, path, attempt: owner.db.doc(path) };
}

describe('reading', () => {
  test.each(['', '/materials/m', '/attempts/a', '/attempts/a/shown/questions'])(
    'only its owner reads users/{uid}%s, and nobody replaces or deletes it',
    async (part) => {
      const { owner } = await seedAttempt();
      const path = `users/${owner.uid}${part}`;
      await adminDb.doc(path).set({ seeded: true }, { merge: true });
      await assertSucceeds(owner.db.doc(path).get());
      await assertFails((await seedMember()).db.doc(path).get());
      await assertFails(rules.unauthenticatedContext().firestore().doc(path).get());
      await assertFails(owner.db.doc(path).set({ seeded: false }));
      await assertFails(owner.db.doc(path).delete());
    },
  );

  test('nobody reads or writes a paper, a counter or the facts already asked', async () => {
    const { owner, attempt } = await seedAttempt();
    await assertSucceeds(attempt.get());
    const own = `users/${owner.uid}`;
    for (const path of [
      `papers/${owner.uid}`,
      `${own}/usage/generation`,
      `${own}/materials/m/history/facts`,
    ]) {
      await adminDb.doc(path).set({ authorId: owner.uid });
      await assertFails(owner.db.doc(path).get());
      await assertFails(owner.db.doc(path).update({ count: 0 }));
    }
    await assertFails(owner.db.collection('users').get());
    await assertFails(owner.db.collectionGroup('attempts').get());
  });

  test('a token needs the member claim, a record, and a sign-in that has not been ended', async () => {
    const { owner, path, attempt } = await seedAttempt();
    const user = adminDb.doc(`users/${owner.uid}`);
    await assertFails(signedInAs(owner.uid, {}).db.doc(path).get());
    await user.update({ signInsValidFromSeconds: SIGNED_IN_AT_SECONDS });
    await assertSucceeds(attempt.get());
    await user.update({ signInsValidFromSeconds: SIGNED_IN_AT_SECONDS + 1 });
    await assertFails(attempt.get());
    await user.delete();
    await assertFails(attempt.get());
  });
});

describe('answering', () => {
  test('the owner sets and changes answers, and nobody else does', async () => {
    const { path, attempt } = await seedAttempt();
    await assertSucceeds(attempt.update({ 'answers.q2': 3, timeElapsedSeconds: 12 }));
    await assertSucceeds(attempt.update({ 'answers.q1': 1 }));
    await assertFails((await seedMember()).db.doc(path).update({ 'answers.q1': 2 }));
  });

  test.each([
    ['a score', { result: { score: 100 } }],
    ['a status', { status: 'completed' }],
    ['an unknown question', { 'answers.q9': 1 }],
    ['an option that is no index', { 'answers.q2': 'B' }],
    ['a negative option', { 'answers.q1': -1 }],
    ['an erased answer', { 'answers.q1': deleteField() }],
    ['a time that is no number', { timeElapsedSeconds: '5' }],
  ])('%s is refused', async (_name, change) => {
    const { attempt } = await seedAttempt();
    await assertFails(attempt.update(change));
    await assertSucceeds(attempt.update({ 'answers.q2': 1 }));
  });

  test.each(['completed', 'cancelled', 'sealed'])(
    'a %s attempt takes no answer',
    async (status) => {
      const { path, attempt } = await seedAttempt({ status });
      await assertFails(attempt.update({ 'answers.q2': 1 }));
      await adminDb.doc(path).update({ status: 'open' });
      await assertSucceeds(attempt.update({ 'answers.q2': 1 }));
    },
  );
});
