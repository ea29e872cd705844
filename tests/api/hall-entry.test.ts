import { describe, expect, test } from 'vitest';
import { boardPath } from '@core/halls/hall';
import { adminDb } from '../../scripts/support/client/admin';
import { ApiClient, eventually } from '../../scripts/support/client/api-client';
import { callOperation, idTokenOf } from '../../scripts/support/client/callable';
import {
  answersWith,
  hallExamPath,
  isRightOption,
  joinHall,
  openHall,
  seedExam,
} from '../support/halls';
import { inMinutes, passMinutes } from '../../scripts/support/samples/hall-time';
import { seedPerson } from '../../scripts/support/samples/seed-person';

async function refusal(client: ApiClient, path: string, body?: unknown) {
  const { status, body: reply } = await client.request('POST', `/exam-halls${path}`, body);
  return `${status} ${reply.code}`;
}

/** A hall with one guest, who can ask for its board to be brought up to date. */
async function hallWithBoard() {
  const [host, guest] = await Promise.all([seedPerson(), seedPerson()]);
  const hall = await openHall(host);
  await joinHall(guest, hall);
  const board = adminDb.doc(boardPath(hall.id));
  const token = await idTokenOf(guest.id);
  const ask = async () =>
    (await callOperation('halls.shareProgress', { id: hall.id, answering: false }, token)).result;
  return { hall, board, ask };
}

describe('creating', () => {
  test('the server holds every limit itself', async () => {
    const host = await seedPerson();
    const valid = { examSimulationId: await seedExam(host.id), scheduledStartTime: inMinutes(9.5) };
    const cases: [object, string][] = [
      [{ scheduledStartTime: inMinutes(8.9) }, 'at least 10 minutes'],
      [{ scheduledStartTime: '2099-01-01T10:00' }, 'with its offset'],
      [{ duration: 91 }, '90 minutes maximum'],
      [{ duration: 9 }, 'duration'],
      [{ maxParticipants: 101 }, '100 participants maximum'],
      [{ duration: 17.5 }, 'duration'],
      [{ closesAt: inMinutes(5) }, 'after the exam opens'],
      [{ lateEntryMinutes: 61 }, 'lateEntryMinutes'],
      [{ examSimulationId: await seedExam(host.id, 51) }, '50 questions maximum'],
    ];
    for (const [change, message] of cases) {
      const reply = await host.request('POST', '/exam-halls', { ...valid, ...change });
      expect([reply.status, reply.body.message]).toEqual([400, expect.stringContaining(message)]);
    }
    expect(await refusal(await seedPerson(), '', valid)).toBe('404 NOT_FOUND');
    expect(await host.ok('POST', '/exam-halls', valid)).toMatchObject({
      status: 'scheduled',
      accessCode: expect.stringMatching(/^[A-HJ-NP-Z2-9]{6}$/),
      creatorId: host.id,
      participants: [],
    });
  });

  test('a repeated request makes one hall, and a second hall on one paper warns', async () => {
    const host = await seedPerson();
    const examSimulationId = await seedExam(host.id);
    const settings = { examSimulationId, requestId: 'once', scheduledStartTime: inMinutes(10) };
    const first = await openHall(host, settings);
    expect(await openHall(host, settings)).toMatchObject({ id: first.id, warning: null });
    const second = await openHall(host, { ...settings, requestId: 'twice' });
    expect(second.warning).toContain('another of your halls');
    expect(await host.ok('GET', '/exam-halls')).toMatchObject([
      { id: second.id },
      { id: first.id },
    ]);
  });

  test('a request repeated with other settings gives a hall with those, unless it is in use', async () => {
    const [host, guest] = await Promise.all([seedPerson(), seedPerson()]);
    const first = { examSimulationId: await seedExam(host.id), requestId: 'lost', password: 'old' };
    const { id } = await openHall(host, { ...first, scheduledStartTime: inMinutes(60) });
    const second = { ...first, password: 'new', scheduledStartTime: inMinutes(10) };
    expect(await openHall(host, second)).toMatchObject({
      id,
      scheduledStartTime: second.scheduledStartTime,
    });
    expect(await refusal(guest, `/${id}/join`, { password: 'old' })).toBe('403 WRONG_PASSWORD');
    await guest.ok('POST', `/exam-halls/${id}/join`, { password: 'new' });
    expect((await openHall(host, second)).id).toBe(id);
    expect(await refusal(host, '', { ...second, password: 'third' })).toBe('409 HALL_EXISTS');
  });
});

describe('joining', () => {
  test('entry follows the clock, from too early to expired', async () => {
    const [host, early, late, tooLate] = await Promise.all([1, 2, 3, 4].map(() => seedPerson()));
    const hall = await openHall(host!, { scheduledStartTime: inMinutes(15) });
    const code = { accessCode: ` ${hall.accessCode.toLowerCase().replace(/^.../, '$&-')} ` };
    const visitor = new ApiClient();
    const window = async () =>
      (await visitor.ok('POST', '/exam-halls/check-access', code)).entryWindow;

    expect(await window()).toBe('waiting');
    expect(await refusal(early!, '/join', code)).toBe('403 HALL_NOT_OPEN');
    await passMinutes(hall.id, 6);
    expect(await window()).toBe('early');
    expect(await refusal(visitor, '/join', code)).toBe('401 UNAUTHORIZED');
    expect(await refusal(host!, '/join', code)).toBe('403 HOST_CANNOT_JOIN');
    expect((await early!.request('GET', `/exam-halls/${hall.id}`)).status).toBe(404);
    const joined = await early!.ok('POST', '/exam-halls/join', code);
    expect(joined.examHall).toMatchObject({ id: hall.id, title: hall.title });
    expect((await early!.request('GET', hallExamPath(hall))).body.code).toBe('HALL_NOT_STARTED');

    // The exam's own limit is 60 minutes. Ten minutes into a hall of 30, twenty are left.
    await passMinutes(hall.id, 19);
    expect(await window()).toBe('late');
    await joinHall(late!, hall);
    const exam = await late!.ok('GET', hallExamPath(hall));
    const endsAtMs = (await adminDb.doc(`halls/${hall.id}`).get()).get('startsAtMs') + 30 * 60_000;
    expect(Date.parse(exam.deadline)).toBe(endsAtMs);
    expect(exam.timeRemaining).toBeLessThanOrEqual(20 * 60);

    await passMinutes(hall.id, 6);
    expect(await window()).toBe('closed');
    expect(await refusal(tooLate!, '/join', code)).toBe('403 ENTRY_CLOSED');
    expect(await early!.ok('POST', '/exam-halls/join', code)).toEqual(joined);

    await passMinutes(hall.id, 15);
    expect(await refusal(visitor, '/check-access', code)).toBe('410 HALL_EXPIRED');
    expect(await refusal(tooLate!, '/join', code)).toBe('410 HALL_EXPIRED');
    const leadsTo = async (client: ApiClient) =>
      (await client.request('POST', '/exam-halls/check-access', code)).body.hallId;
    expect([await leadsTo(late!), await leadsTo(tooLate!)]).toEqual([hall.id, undefined]);
  });

  test('a password is stored hashed, never returned, and cannot be guessed at length', async () => {
    const [host, friend, guesser] = await Promise.all([1, 2, 3].map(() => seedPerson()));
    const hall = await openHall(host!, { password: 'sésame' });
    const stored = await adminDb.getAll(
      adminDb.doc(`halls/${hall.id}`),
      adminDb.doc(`hallCodes/${hall.accessCode}`),
    );
    expect(JSON.stringify([hall, stored.map((doc) => doc.data())])).not.toContain('sésame');
    expect(hall.requiresPassword).toBe(true);

    const path = `/${hall.id}/join`;
    expect(await refusal(friend!, path)).toBe('403 PASSWORD_REQUIRED');
    // Enough to pass the limit even if its window turns over halfway.
    const guesses = await Promise.all(
      Array.from({ length: 22 }, (_, guess) => refusal(guesser!, path, { password: `${guess}` })),
    );
    expect(new Set(guesses)).toEqual(new Set(['403 WRONG_PASSWORD', '429 RATE_LIMITED']));
    await friend!.ok('POST', `/exam-halls${path}`, { password: 'sésame'.normalize('NFD') });
  });

  test('one person guessing codes does not lock out their classmates', async () => {
    const [host, guesser, classmate] = await Promise.all([1, 2, 3].map(() => seedPerson()));
    classmate!.headers['fastly-client-ip'] = guesser!.headers['fastly-client-ip']!;
    const { accessCode } = await openHall(host!);
    const guesses = new Set<string>();
    for (let guess = 0; guess < 42 && guesses.size < 2; guess += 1) {
      guesses.add(await refusal(guesser!, '/check-access', { accessCode: '000000' }));
    }
    expect([...guesses]).toEqual(['404 INVALID_ACCESS_CODE', '429 RATE_LIMITED']);
    await classmate!.ok('POST', '/exam-halls/join', { accessCode });
  });

  test('a class of visitors behind one address can check a code, but not guess at length', async () => {
    const { accessCode } = await openHall(await seedPerson());
    const classroom = new ApiClient();
    const ask = async (count: number, code: string) => {
      const replies = Array.from({ length: count }, () =>
        classroom.request('POST', '/exam-halls/check-access', { accessCode: code }),
      );
      return new Set((await Promise.all(replies)).map(({ status }) => status));
    };
    expect(await ask(30, '000000')).toEqual(new Set([404]));
    expect(await ask(100, accessCode)).toEqual(new Set([200]));
    await eventually(async () => (await ask(40, '000000')).has(429));
  });

  test('a double tap on Join and on Submit leaves one row and one result', async () => {
    const [host, person] = await Promise.all([seedPerson(), seedPerson()]);
    const hall = await openHall(host, { maxParticipants: 2 });
    const joins = await Promise.all([joinHall(person, hall), joinHall(person, hall)]);
    expect(joins[0]).toEqual(joins[1]);
    await joinHall(await seedPerson(), hall);
    await host.ok('POST', `/exam-halls/${hall.id}/start`);
    const exam = await person.ok('GET', hallExamPath(hall));
    const submit = (right: number) =>
      person.ok('PATCH', `/exam-simulations/${exam.id}/complete`, {
        userAnswers: answersWith(exam.questions, right),
      });
    expect(await Promise.all([submit(7), submit(7)])).toMatchObject([{ score: 70 }, { score: 70 }]);
    expect(await submit(10)).toMatchObject({ score: 70, lateAnswers: 3 });
    expect((await host.ok('GET', `/exam-halls/${hall.id}`)).participants).toMatchObject([
      { userId: person.id, status: 'completed', score: 70 },
      { status: 'joined', score: null },
    ]);
  });

  test('a call for a board that is not yet due is told when to return, and is not held', async () => {
    const { board, ask } = await hallWithBoard();

    await board.update({ rows: [], builtAtMs: Date.now() - 1 });
    expect(await ask()).toMatchObject({ retryInMs: 0 });
    const [row] = (await board.get()).get('rows');

    // A board of 1,000 rows has a gap of 50 s, which no slow machine uses up.
    await board.update({ rows: Array(1000).fill(row), builtAtMs: Date.now() - 1 });
    expect((await ask()).retryInMs).toBeGreaterThan(0);
    await board.update({ builtAtMs: Date.now() - 60_000 });
    expect(await ask()).toMatchObject({ retryInMs: 0 });
    expect((await board.get()).get('rows')).toEqual([row]);
  });

  test("a full hall's board is built by one caller, and the others are told to return", async () => {
    const { hall, board, ask } = await hallWithBoard();
    const [row] = (await board.get()).get('rows');
    await board.update({ rows: Array(100).fill(row), builtAtMs: 0 });

    // Another instance holds the lock, in this period of 20 s and in the next.
    const period = Math.floor(Date.now() / 20_000);
    const locks = [period, period + 1].map((each) =>
      adminDb.doc(`halls/${hall.id}/locks/board-${each}`),
    );
    await Promise.all(locks.map((lock) => lock.create({})));
    expect(await ask()).toMatchObject({ retryInMs: 5000 });
    expect((await board.get()).get('rows')).toHaveLength(100);

    await Promise.all(locks.map((lock) => lock.delete()));
    expect(await ask()).toMatchObject({ retryInMs: 0 });
    expect((await board.get()).get('rows')).toEqual([row]);
  });

  test('progress is shared once, and never undoes a submit that it races', async () => {
    const [host, guest] = await Promise.all([seedPerson(), seedPerson()]);
    const hall = await openHall(host);
    await joinHall(guest, hall);
    await host.ok('POST', `/exam-halls/${hall.id}/start`);
    const token = await idTokenOf(guest.id);
    const share = () => callOperation('halls.shareProgress', { id: hall.id }, token);
    const board = adminDb.doc(boardPath(hall.id));

    await Promise.all([share(), share()]);
    expect((await board.get()).get('rows')).toMatchObject([{ status: 'active' }]);
    // A call with no news leaves the board alone, and so does not read the roster.
    await board.update({ rows: [], builtAtMs: 0 });
    await share();
    expect((await board.get()).get('rows')).toEqual([]);

    const exam = await guest.ok('GET', hallExamPath(hall));
    const path = `/exam-simulations/${exam.id}`;
    const userAnswers = answersWith(exam.questions, 7);
    await Promise.all([
      guest.request('PATCH', `${path}/save-progress`, { userAnswers, timeElapsed: 5 }),
      share(),
      guest.ok('PATCH', `${path}/complete`, { userAnswers }),
    ]);
    expect((await host.ok('GET', `/exam-halls/${hall.id}`)).participants).toMatchObject([
      { status: 'completed', score: 70 },
    ]);
  });

  test('101 people behind one address rush 100 seats, then all submit at once', async () => {
    const [host, ...people] = await Promise.all(Array.from({ length: 102 }, () => seedPerson()));
    const hall = await openHall(host!, { maxParticipants: 100 });
    const address = { 'fastly-client-ip': host!.headers['fastly-client-ip'] };
    const replies = await Promise.all(
      people.map((person) =>
        person.request('POST', '/exam-halls/join', { accessCode: hall.accessCode }, address),
      ),
    );
    const refused = replies.filter(({ status }) => status !== 200);
    expect(refused.map(({ body }) => body.code)).toEqual(['HALL_FULL']);

    await host!.ok('POST', `/exam-halls/${hall.id}/start`);
    const seated = people.filter((_, index) => replies[index]!.status === 200);
    const recount = new Map<string, number>();
    const orders = new Set<string>();
    await Promise.all(
      seated.map(async (person, index) => {
        const shown = await adminDb
          .doc(`users/${person.id}/attempts/hall-${hall.id}/shown/questions`)
          .get();
        const questions: { content: { options: { text: string }[] } }[] = shown.get('questions');
        const userAnswers = questions.map((_, at) => (at * index) % 4);
        const right = questions.filter(({ content }, at) =>
          isRightOption(content.options[userAnswers[at]!]!.text),
        );
        recount.set(person.id, right.length * 10);
        orders.add(JSON.stringify(questions));
        await person.ok('PATCH', `/exam-simulations/hall-${hall.id}/complete`, { userAnswers });
      }),
    );
    const { participants } = await host!.ok('GET', `/exam-halls/${hall.id}`);
    expect(participants).toHaveLength(100);
    for (const { userId, score } of participants) expect(score).toBe(recount.get(userId));
    expect(orders.size).toBe(100);
  }, 200_000);
});
