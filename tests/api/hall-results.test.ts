import { describe, expect, test } from 'vitest';
import { forgetUserInHalls } from '../../functions/src/halls/forget-user';
import { hallDataOf } from '../../functions/src/halls/user-data';
import { adminDb } from '../support/admin';
import { type ApiClient, eventually } from '../support/api-client';
import {
  answersWith,
  hallExamPath,
  inMinutes,
  joinHall,
  openHall,
  passMinutes,
  runningHall,
  seedPerson,
  sitHall,
} from '../support/halls';

async function finish(host: ApiClient, hallId: string) {
  await passMinutes(hallId, 31);
  await eventually(async () => (await host.ok('GET', `/exam-halls/${hallId}`)).released);
}

async function standings(viewer: ApiClient, path: string) {
  const { participants } = await viewer.ok('GET', path);
  return participants.map(({ rank, score }: { rank: number; score: number }) => [rank, score]);
}

/** Every document of a hall, with its path. */
async function storedHall(hallId: string) {
  const hall = adminDb.doc(`halls/${hallId}`);
  const parts = await Promise.all((await hall.listCollections()).map((part) => part.get()));
  const docs = [await hall.get(), ...parts.flatMap((part) => part.docs)];
  return JSON.stringify(docs.map((doc) => [doc.ref.path, doc.data()]));
}

describe('what can be read', () => {
  test('nobody reads the key of an anonymous exam before its last hall is over', async () => {
    const [host, person] = await Promise.all([seedPerson(), seedPerson()]);
    const { id: examId } = await host.ok('POST', '/exam-simulations/generate-anonymous', {
      materialId: (await host.upload()).id,
      questionCount: 5,
    });
    const hall = await openHall(host, { examSimulationId: examId });
    const later = await openHall(host, { examSimulationId: examId });
    const path = `/exam-halls/${hall.id}`;
    const { paperId } = (await adminDb.doc(`halls/${hall.id}`).get()).data()!;
    const questions = (await adminDb.doc(`papers/${paperId}`).get()).get('questions');

    async function everythingOpenTo(client: ApiClient, id: string) {
      const exam = `/exam-simulations/${id}`;
      const gets = ['/exam-halls', path, `${path}/analysis`, `${path}/results.csv`, '/progress'];
      gets.push(hallExamPath(hall), exam, `${exam}/result`, `${exam}/paper`);
      gets.push('/exam-simulations', '/exams/history');
      const replies = await Promise.all([
        ...gets.map((door) => client.request('GET', door)),
        client.request('POST', `${exam}/retake`),
        client.request('POST', `${exam}/flag`, { questionId: questions[0].id }),
        client.request('POST', `/exams/${id}/generate-notes`),
        client.request('POST', '/notes/generate-from-exam', { examId: id }),
        client.request('PATCH', `${path}/questions/${questions[0].id}`, { voided: false }),
      ]);
      const attempt = adminDb.doc(`users/${client.id}/attempts/${id}`);
      const own = await adminDb.getAll(attempt, attempt.collection('shown').doc('questions'));
      const download = await hallDataOf(client.id, Date.now());
      const bodies = replies.map(({ body }) => body);
      return JSON.stringify([bodies, own.map((doc) => doc.data()), download]);
    }
    const escaped = (text: string) => JSON.stringify(text).slice(1, -1);
    const holdsKey = (seen: string) => /"(correctAnswer|explanation|quote)"/.test(seen);
    const holdsStem = (seen: string) =>
      questions.some(({ question }: { question: string }) => seen.includes(escaped(question)));
    const attemptId = `hall-${hall.id}`;

    await joinHall(person, hall);
    await host.ok('POST', `${path}/start`);
    await person.ok('PATCH', `/exam-simulations/${attemptId}/complete`, { userAnswers: [0, 1] });
    const sat = await everythingOpenTo(person, attemptId);
    expect([holdsStem(sat), holdsKey(sat)]).toEqual([true, false]);
    const hosted = (await everythingOpenTo(host, examId)) + (await storedHall(hall.id));
    expect([holdsStem(hosted), holdsKey(hosted)]).toEqual([false, false]);
    const rehosted = await person.request('POST', '/exam-halls', {
      examSimulationId: attemptId,
      scheduledStartTime: inMinutes(10),
    });
    expect(rehosted.body.code).toBe('NOT_AUTHOR');

    await finish(host, hall.id);
    const released = await everythingOpenTo(person, attemptId);
    expect(released).toContain(escaped(questions[0].source.quote));
    const waiting = await everythingOpenTo(host, examId);
    expect([holdsStem(waiting), holdsKey(waiting)]).toEqual([false, false]);

    await host.ok('POST', `/exam-halls/${later.id}/cancel`);
    expect((await host.ok('GET', `${path}/analysis`)).questions).toHaveLength(5);
    const unsealed = await host.ok('GET', `/exam-simulations/${examId}`);
    expect(unsealed).toMatchObject({ status: 'open', questions });
  });

  test("with the leaderboard off, others' scores, addresses and answers stay private", async () => {
    const { host, people, hall, path } = await runningHall(['Low Scorer', 'High Scorer'], {
      showLeaderboard: false,
    });
    const [low, high] = people;
    await sitHall(low!, hall, 3);
    await sitHall(high!, hall, 9);
    expect(await standings(low!, path)).toEqual([
      [null, 30],
      [null, null],
    ]);
    await finish(host, hall.id);

    const { participants } = await low!.ok('GET', path);
    expect(participants[0]).toMatchObject({ rank: 2, user: { email: low!.email } });
    expect(participants[1]).toMatchObject({ rank: null, score: null });
    expect(JSON.stringify(participants[1])).not.toMatch(/email|userAnswers/);
    const shared = await adminDb.collection(`halls/${hall.id}/participants`).get();
    expect(shared.docs.map((row) => row.get('score'))).toEqual([null, null]);
    expect((await host.ok('GET', path)).participants[0].user.email).toBe(high!.email);
    const { simulation } = await low!.ok('GET', `/exam-simulations/hall-${hall.id}/result`);
    expect(simulation).toMatchObject({ materialId: null, tutorNotes: null });
  });
});

describe('after the hall', () => {
  test('ties share a rank, and the spreadsheet keeps names as text', async () => {
    const names = ['=SUM(A1:A9)', 'Zoë "Z" O’Neil, Jr', '007', '李 明'];
    const { host, people, hall, path } = await runningHall(names);
    for (const [index, right] of [9, 8, 8, 7].entries()) await sitHall(people[index]!, hall, right);
    const expected = [
      [1, 90],
      [2, 80],
      [2, 80],
      [4, 70],
    ];
    expect(await standings(people[3]!, path)).toEqual(expected);
    await finish(host, hall.id);
    expect(await standings(host, path)).toEqual(expected);
    const membership = await adminDb.doc(`users/${people[2]!.id}/memberships/${hall.id}`).get();
    expect(membership.get('standing')).toEqual({ rank: 2, outOf: 4 });

    const response = await fetch(`${process.env.APP_URL}/api${path}/results.csv`, {
      headers: host.headers,
    });
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    const lines = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n');
    expect(lines[0]).toMatch(/^\uFEFFRank,Name,Email,.*,Q10$/);
    expect(lines.slice(1, 5).map((line) => line.replace(/,[^,]*@example.*/, ''))).toEqual([
      "1,'=SUM(A1:A9)",
      '2,"Zoë ""Z"" O’Neil, Jr"',
      "2,'007",
      '4,李 明',
    ]);
  });

  test('a corrected key or a void question regrades everyone', async () => {
    const { host, people, hall, path } = await runningHall(['All Right', 'All Wrong', 'No Show']);
    const [right, wrong] = people;
    const resultPath = `/exam-simulations/hall-${hall.id}`;
    await sitHall(right!, hall, 10);
    const { simulation } = await sitHall(wrong!, hall, 0);
    expect((await host.request('GET', `${path}/analysis`)).body.code).toBe('NOT_RELEASED');
    await finish(host, hall.id);
    const [disputed, other] = simulation.questions;
    await wrong!.ok('POST', `${resultPath}/flag`, { questionId: disputed.id, reason: 'Both fit' });

    const analysis = await host.ok('GET', `${path}/analysis`);
    expect(analysis).toMatchObject({ participantCount: 3, blankCount: 1, mean: 33, median: 0 });
    const item = analysis.questions.find(({ id }: { id: string }) => id === disputed.id);
    const chosen = item.options.indexOf(disputed.options[simulation.userAnswers[0]]);
    expect(item).toMatchObject({
      percentCorrect: 50,
      flags: [{ name: 'All Wrong', reason: 'Both fit' }],
    });
    expect([item.optionCounts[chosen], item.optionCounts[item.correctAnswer]]).toEqual([1, 1]);

    const retake = await right!.ok('POST', `${resultPath}/retake`);
    const retakePath = `/exam-simulations/${retake.id}`;
    const userAnswers = answersWith((await right!.ok('GET', retakePath)).questions, 10);
    await right!.ok('PATCH', `${retakePath}/complete`, { userAnswers });

    const correct = (id: string, change: object) =>
      host.request('PATCH', `${path}/questions/${id}`, change);
    expect((await correct(disputed.id, { correctAnswer: 4 })).status).toBe(400);
    await correct(disputed.id, { correctAnswer: chosen });
    await correct(other.id, { voided: true });
    expect(await standings(host, path)).toEqual([
      [1, 89],
      [2, 11],
      [3, 0],
    ]);
    const regraded = await wrong!.ok('GET', `${resultPath}/result`);
    expect(regraded.gradingResult).toMatchObject({ correctAnswers: 1, totalQuestions: 9 });
    expect(regraded.simulation.questions[0]).toMatchObject({
      options: disputed.options,
      correctAnswer: simulation.userAnswers[0],
      explanation: expect.stringContaining('corrected'),
    });
    expect(await right!.ok('GET', '/exams/history')).toMatchObject([{ score: 89 }, { score: 89 }]);
    expect((await right!.ok('GET', '/progress')).overallScore).toBe(89);
  });

  test('a forgotten user leaves no trace, while ranks and results hold', async () => {
    const { host, people, hall, path } = await runningHall(['Gone Away', 'Still Here']);
    const [gone, staying] = people;
    const { simulation } = await sitHall(gone!, hall, 10);
    await sitHall(staying!, hall, 5);
    await finish(host, hall.id);
    const forget = async ({ id }: ApiClient) => {
      await forgetUserInHalls(id, Date.now());
      await forgetUserInHalls(id, Date.now());
      await adminDb.recursiveDelete(adminDb.doc(`users/${id}`));
    };

    await forget(gone!);
    await host.ok('PATCH', `${path}/questions/${simulation.questions[0].id}`, { voided: true });
    await forget(host);
    const stored = await storedHall(hall.id);
    for (const trace of [gone!.id, gone!.email, 'Gone', host.id, 'Hilda']) {
      expect(stored).not.toContain(trace);
    }
    expect(await standings(staying!, path)).toEqual([
      [1, 100],
      [2, expect.any(Number)],
    ]);
    const result = await staying!.ok('GET', `/exam-simulations/hall-${hall.id}/result`);
    expect(result.released).toBe(true);

    await forget(staying!);
    expect(await storedHall(hall.id)).toBe(JSON.stringify([[`halls/${hall.id}`, null]]));
  });
});
