import { describe, expect, test } from 'vitest';
import { closeSitting } from '../../functions/src/halls/close-sitting';
import { sweepHalls } from '../../functions/src/halls/settle-hall';
import { adminDb } from '../../scripts/support/client/admin';
import { eventually } from '../../scripts/support/client/api-client';
import {
  answersWith,
  hallExamPath,
  joinHall,
  openHall,
  runningHall,
  sitHall,
} from '../support/halls';
import { inMinutes, passMinutes } from '../../scripts/support/samples/hall-time';
import { seedPerson } from '../../scripts/support/samples/seed-person';

describe('a submit whose attempt changes after it was read', () => {
  async function readThenAnswer() {
    const { host, people, hall, path } = await runningHall(['Ada Quick']);
    const ada = people[0]!;
    const exam = await ada.ok('GET', hallExamPath(hall));
    const stored = await adminDb.doc(`users/${ada.id}/attempts/${exam.id}`).get();
    const userAnswers = answersWith(exam.questions, 7);
    await ada.ok('PATCH', `/exam-simulations/${exam.id}/save-progress`, { userAnswers });
    const submit = () => closeSitting(ada.id, exam.id, Date.now(), { stored });
    return { host, path, stored, submit };
  }

  test('counts the answers that landed in between, in the result and on the roster', async () => {
    const { host, path, submit } = await readThenAnswer();
    expect((await submit()).attempt.result).toMatchObject({ score: 70 });
    expect((await host.ok('GET', path)).participants).toMatchObject([{ score: 70 }]);
  });

  test('does not bring back an attempt that was deleted in between', async () => {
    const { host, path, stored, submit } = await readThenAnswer();
    await stored.ref.delete();
    await expect(submit()).rejects.toMatchObject({ status: 404 });
    expect((await stored.ref.get()).exists).toBe(false);
    expect((await host.ok('GET', path)).participants).toMatchObject([{ score: null }]);
  });
});

describe('time', () => {
  test('the sweep grades an abandoned attempt from its saved answers', async () => {
    const { host, people, hall, path } = await runningHall(['Ada Away']);
    const [ada] = people;
    const exam = await ada!.ok('GET', hallExamPath(hall));
    const userAnswers = answersWith(exam.questions, 10).slice(0, 8);
    await ada!.ok('PATCH', `/exam-simulations/${exam.id}/save-progress`, { userAnswers });
    expect((await host.ok('GET', path)).participants).toMatchObject([
      { status: 'active', progress: 80, score: null },
    ]);

    await passMinutes(hall.id, 31);
    // Another test's sweep may have the hall in hand, and this one then passes it by.
    const stored = await eventually(async () => {
      await sweepHalls(Date.now());
      const attempt = await adminDb.doc(`users/${ada!.id}/attempts/${exam.id}`).get();
      return attempt.get('hall.released') ? attempt : null;
    });
    expect(stored.data()).toMatchObject({
      status: 'completed',
      result: { score: 80, timeTakenSeconds: 1800 },
      hall: { released: true },
    });
  });

  test("answers count in the grace after the host's End, and not after it", async () => {
    const { host, people, hall, path } = await runningHall(['Quick One', 'Slow One']);
    const [quick, slow] = people;
    const exam = await slow!.ok('GET', hallExamPath(hall));
    await passMinutes(hall.id, 5);
    const ended = await host.ok('POST', `${path}/end`);
    expect(ended).toMatchObject({ status: 'completed', expired: false, released: false });
    expect(await sitHall(quick!, hall, 9)).toMatchObject({ score: 90, released: false });

    await passMinutes(hall.id, 0.6);
    const body = { userAnswers: answersWith(exam.questions, 10) };
    const save = await slow!.request('PATCH', `/exam-simulations/${exam.id}/save-progress`, body);
    expect(save.status).toBe(409);
    expect(await slow!.ok('PATCH', `/exam-simulations/${exam.id}/complete`, body)).toMatchObject({
      score: 0,
      lateAnswers: 10,
    });
    await eventually(async () => (await quick!.ok('GET', path)).released);
  });

  test("one person's extra time holds back everyone's key, until they have finished", async () => {
    const { host, people, participantIds, hall, path } = await runningHall(['Ex Tra', 'Or Dinary']);
    const [extra, ordinary] = people;
    const extraTime = (index: number, extraMinutes: number) =>
      host.request('PUT', `${path}/participants/${participantIds[index]}/extra-time`, {
        extraMinutes,
      });
    expect((await extraTime(0, 60)).status).toBe(200);
    for (const person of people) await person.ok('GET', hallExamPath(hall));
    await passMinutes(hall.id, 35);

    const during = await eventually(async () => {
      const seen = await host.ok('GET', path);
      return seen.participants[0].status === 'completed' && seen;
    });
    expect(during).toMatchObject({ status: 'active', released: false });
    expect(during.participants).toMatchObject([
      { userId: ordinary!.id, score: 0 },
      { status: 'active', extraMinutes: 60 },
    ]);
    expect(JSON.stringify(await ordinary!.ok('GET', path))).not.toContain('"extraMinutes":60');
    expect((await extraTime(1, 15)).body.code).toBe('PARTICIPANT_FINISHED');
    expect((await extraTime(0, 2)).status).toBe(400);

    // Nearly an hour of the extra time is left.
    expect(await sitHall(extra!, hall, 6)).toMatchObject({ score: 60 });
    await eventually(async () => (await host.ok('GET', path)).released);
  });
});

describe('the host', () => {
  test('rescheduling and starting move every deadline, extra time included', async () => {
    const [host, person] = await Promise.all([seedPerson(), seedPerson()]);
    const hall = await openHall(host);
    const path = `/exam-halls/${hall.id}`;
    const { participantId } = await joinHall(person, hall);
    await host.ok('PUT', `${path}/participants/${participantId}/extra-time`, { extraMinutes: 5 });
    const move = (minutes: number) =>
      host.request('POST', `${path}/reschedule`, { scheduledStartTime: inMinutes(minutes) });

    expect((await move(5)).status).toBe(400);
    const startsAtMs = Date.parse((await move(120)).body.scheduledStartTime);
    const attempt = await adminDb.doc(`users/${person.id}/attempts/hall-${hall.id}`).get();
    expect(attempt.get('hall')).toMatchObject({
      opensAtMs: startsAtMs,
      deadlineMs: startsAtMs + 35 * 60_000,
    });
    expect((await host.request('POST', `${path}/end`)).body.code).toBe('HALL_NOT_STARTED');

    const started = await host.ok('POST', `${path}/start`);
    const { deadline } = await person.ok('GET', hallExamPath(hall));
    expect(Date.parse(deadline) - Date.parse(started.scheduledStartTime)).toBe(35 * 60_000);
    expect((await move(120)).body.code).toBe('HALL_STARTED');
    expect((await host.request('POST', `${path}/cancel`)).body.code).toBe('HALL_STARTED');
  });

  test('a cancelled hall never shows its questions', async () => {
    const [host, person] = await Promise.all([seedPerson(), seedPerson()]);
    const hall = await openHall(host);
    await joinHall(person, hall);
    await host.ok('POST', `/exam-halls/${hall.id}/cancel`);
    await passMinutes(hall.id, 15);
    expect((await person.ok('GET', `/exam-halls/${hall.id}`)).status).toBe('cancelled');
    expect((await person.request('GET', hallExamPath(hall))).body.code).toBe('HALL_CANCELLED');
    expect((await person.request('GET', `/exam-simulations/hall-${hall.id}`)).status).toBe(404);
    const { accessCode } = hall;
    expect((await person.request('POST', '/exam-halls/join', { accessCode })).status).toBe(410);
  });

  test('someone removed frees their seat, and gets neither back in nor to the key', async () => {
    const { host, people, participantIds, hall, path } = await runningHall(['Gate Crasher'], {
      maxParticipants: 1,
    });
    const [crasher] = people;
    const next = await seedPerson();
    await sitHall(crasher!, hall, 5);
    expect((await next.request('POST', `${path}/join`)).body.code).toBe('HALL_FULL');
    await host.ok('DELETE', `${path}/participants/${participantIds[0]}`);
    expect((await crasher!.request('POST', `${path}/join`)).body.code).toBe('REMOVED');
    await joinHall(next, hall);

    await passMinutes(hall.id, 31);
    await eventually(async () => (await host.ok('GET', path)).released);
    for (const route of [path, hallExamPath(hall), `/exam-simulations/hall-${hall.id}/result`]) {
      expect((await crasher!.request('GET', route)).status).toBe(404);
    }
    expect(await crasher!.ok('GET', '/exam-halls')).toEqual([]);
  });

  test("a participant is refused the host's routes, and a stranger finds no hall", async () => {
    const { people, participantIds, path } = await runningHall(['Pat Icipant']);
    const stranger = await seedPerson();
    const body = {
      scheduledStartTime: inMinutes(60),
      closesAt: inMinutes(90),
      extraMinutes: 5,
      voided: true,
      fraction: 1,
    };
    for (const route of [
      'POST /start',
      'POST /end',
      'POST /cancel',
      'POST /reschedule',
      `DELETE /participants/${participantIds[0]}`,
      `PUT /participants/${participantIds[0]}/extra-time`,
      'PATCH /questions/q1',
      'POST /release',
      `PUT /participants/${participantIds[0]}/make-up`,
      `GET /participants/${participantIds[0]}/paper`,
      `PUT /participants/${participantIds[0]}/marks/q1`,
      `POST /participants/${participantIds[0]}/marks/q1/proposal`,
      'GET /marking',
      'GET /analysis',
      'GET /results.csv',
    ]) {
      const [method, tail] = route.split(' ');
      const statuses = [people[0]!, stranger].map(
        async (caller) =>
          (await caller.request(method!, path + tail, method === 'GET' ? undefined : body)).status,
      );
      expect(await Promise.all(statuses), route).toEqual([403, 404]);
    }
  });
});
