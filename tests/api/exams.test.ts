import { beforeAll, describe, expect, test } from 'vitest';
import { adminDb } from '../support/admin';
import { answersMissing, type ApiClient, newMember } from '../support/api-client';
import { sweepGenerations } from '../../functions/src/exams/sweep-generations';

let student: ApiClient;
let materialId: string;

beforeAll(async () => {
  student = await newMember();
  materialId = (await student.upload()).id;
});

async function newExam(settings = {}) {
  const exam = await student.generate({ materialId, ...settings });
  return { ...exam, path: `/exam-simulations/${exam.id}` };
}

async function finishedExam(missed: number[]) {
  const exam = await newExam();
  const result = await student.ok('PATCH', `${exam.path}/complete`, {
    answers: answersMissing(exam.questions, missed),
  });
  return { ...exam, result };
}

describe('generating', () => {
  test('a repeated request with the same id makes one exam', async () => {
    const first = await newExam({ id: 'same-request' });
    expect((await newExam({ id: 'same-request' })).questions).toEqual(first.questions);
  });

  test('asking for more than the file holds gives fewer, with the reason', async () => {
    const exam = await newExam({ questionCount: 100 });
    expect(exam.questionCount).toBeLessThan(100);
    expect(exam.notice).toContain(String(exam.questionCount));
  });

  test('with neither material nor model, the answer says so', async () => {
    const reply = await student.request('POST', '/exam-simulations', {
      subject: 'biology',
      materialId: 'general',
    });
    expect(reply).toMatchObject({ status: 400, body: { code: 'MATERIAL_REQUIRED' } });
  });

  test('an anonymous exam shows its author nothing, and cannot be sat alone', async () => {
    const exam = await student.ok('POST', '/exam-simulations/generate-anonymous', {
      materialId,
      questionCount: 5,
    });
    const path = `/exam-simulations/${exam.id}`;
    expect(exam).toMatchObject({ questionCount: 5, questions: [], generatedQuestions: [] });
    expect((await student.ok('GET', path)).questions).toEqual([]);
    expect((await student.request('GET', `${path}/paper`)).status).toBe(403);
    expect((await student.request('PATCH', `${path}/complete`, {})).body.code).toBe('EXAM_SEALED');
  });

  test('an anonymous exam that no hall could take is refused', async () => {
    const reply = await student.request('POST', '/exam-simulations/generate-anonymous', {
      materialId,
      questionCount: 51,
    });
    expect(reply).toMatchObject({ status: 400, body: { field: 'questionCount' } });
  });

  test('a generation whose function died is failed by the sweep', async () => {
    const ref = adminDb.doc(`users/${student.id}/attempts/abandoned`);
    await ref.set({
      status: 'generating',
      generation: { written: 0, deadlineMs: 1 },
      createdAtMs: 1,
    });
    await sweepGenerations(Date.now());
    expect((await ref.get()).data()).toMatchObject({
      status: 'failed',
      error: { code: 'GENERATION_TIMEOUT' },
    });
  });
});

describe('the daily allowance', () => {
  test('counts successes only, and says when it renews', async () => {
    const user = await newMember();
    const [usable, thin] = await Promise.all([
      user.upload(),
      user.upload('thin.txt', 'See you all next week.'),
    ]);
    const usage = adminDb.doc(`users/${user.id}/usage/generation`);
    await user.generate({ materialId: usable.id });
    await usage.update({ count: 49 });

    const generate = (id: string) =>
      user.request('POST', '/exam-simulations', { materialId: id, questionCount: 5 });
    expect((await generate(thin.id)).body.code).toBe('CONTENT_ANALYSIS_FAILED');
    expect((await generate(usable.id)).status).toBe(200);
    const refused = await generate(usable.id);
    expect(refused.status).toBe(429);
    expect(refused.body.message).toMatch(/renews in \d+ (hour|minute)/);
  });
});

describe('saving', () => {
  test('-1 never erases, and an older save only fills blanks', async () => {
    const { path } = await newExam();
    const save = (userAnswers: unknown, timeElapsed: number) =>
      student.ok('PATCH', `${path}/save-progress`, { userAnswers, timeElapsed });
    await save([0, 1, -1, -1, -1], 50);
    await save('[-1, 2, -1, -1, -1]', 60);
    expect(await save([3, 3, 3, -1, -1], 10)).toMatchObject({
      userAnswers: [0, 2, 3, -1, -1],
      timeElapsed: 60,
    });
  });

  test('a beacon saves, though its JSON comes as plain text', async () => {
    const { path } = await newExam();
    await student.ok(
      'POST',
      `${path}/save-progress`,
      JSON.stringify({ userAnswers: [2], timeElapsed: 5 }),
    );
    expect((await student.ok('GET', path)).userAnswers).toEqual([2, -1, -1, -1, -1]);
  });

  test('an option that the question lacks is refused by name, and nothing is saved', async () => {
    const { path } = await newExam();
    const reply = await student.request('PATCH', `${path}/save-progress`, { userAnswers: [1, 7] });
    expect(reply).toMatchObject({ status: 400, body: { field: 'userAnswers.1' } });
    expect((await student.ok('GET', path)).userAnswers[0]).toBe(-1);
  });
});

describe('submitting', () => {
  test('grades against the stored key, not the questions sent back', async () => {
    const exam = await newExam();
    const answers = answersMissing(exam.questions, [0, 1, 2, 3, 4]);
    const questions = exam.questions.map((question: object, index: number) => ({
      ...question,
      correctAnswer: answers[index],
    }));
    expect((await student.ok('PATCH', `${exam.path}/complete`, { answers, questions })).score).toBe(
      0,
    );
  });

  test('twice at once gives one result, and nothing changes it afterwards', async () => {
    const exam = await newExam();
    const submit = (missed: number[]) =>
      student.ok('PATCH', `${exam.path}/complete`, {
        userAnswers: JSON.stringify(answersMissing(exam.questions, missed)),
      });
    const [first, second] = await Promise.all([submit([0]), submit([0])]);
    expect(second).toEqual(first);
    expect(await submit([])).toMatchObject({ score: 80, lateAnswers: 1 });
    expect(
      (await student.request('PATCH', `${exam.path}/save-progress`, { userAnswers: [0] })).status,
    ).toBe(409);
    expect((await student.request('PATCH', `${exam.path}/cancel`)).status).toBe(409);
  });

  test('a cancelled exam takes no answers', async () => {
    const { path } = await newExam();
    await student.ok('PATCH', `${path}/cancel`);
    expect(await student.ok('GET', path)).toMatchObject({
      cancelled: true,
      cancelledAt: expect.any(String),
    });
    expect((await student.request('PATCH', `${path}/complete`, {})).body.code).toBe(
      'EXAM_CANCELLED',
    );
  });
});

describe('after the result', () => {
  test('flagging the only miss clears the weak areas and keeps the score', async () => {
    const exam = await finishedExam([2]);
    const { id: questionId, topic } = exam.questions[2];
    expect(exam.result.gradingResult.weakAreas).toEqual([topic]);
    const flagged = await student.ok('POST', `${exam.path}/flag`, { questionId });
    expect(flagged).toMatchObject({ score: 80, gradingResult: { weakAreas: [] } });
    expect((await student.request('POST', `${exam.path}/retake`, { only: 'missed' })).status).toBe(
      409,
    );
  });

  test('a retry holds just what was missed, unanswered', async () => {
    const exam = await finishedExam([1, 3]);
    const { id } = await student.ok('POST', `${exam.path}/retake`, { only: 'missed' });
    expect(await student.ok('GET', `/exam-simulations/${id}`)).toMatchObject({
      questions: [exam.questions[1], exam.questions[3]],
      userAnswers: [-1, -1],
    });
  });
});

describe('editing', () => {
  const added = { question: 'Which is wetter?', options: ['Sea', 'Sand'], correctAnswer: 0 };

  test('keeps the answers whose options are unchanged', async () => {
    const { path, questions } = await newExam();
    await student.ok('PATCH', `${path}/save-progress`, { userAnswers: [1, 1, 1] });
    const reordered = { ...questions[1], options: questions[1].options.toReversed() };
    await student.ok('PUT', `${path}/paper`, { questions: [added, questions[0], reordered] });
    expect((await student.ok('GET', path)).userAnswers).toEqual([-1, 1, -1]);
  });

  test('a finished exam keeps its result, and the edit becomes a new exam', async () => {
    const exam = await finishedExam([0]);
    const { id } = await student.ok('PUT', `${exam.path}/paper`, { questions: [added] });
    expect((await student.ok('GET', `/exam-simulations/${id}`)).questions).toMatchObject([added]);
    expect((await student.ok('GET', `${exam.path}/result`)).simulation).toEqual(
      exam.result.simulation,
    );
  });

  test('refuses a quote that is not on its page', async () => {
    const { path } = await newExam();
    const questions = [{ ...added, source: { page: 1, quote: 'Nowhere in the file' } }];
    expect((await student.request('PUT', `${path}/paper`, { questions })).body.field).toBe(
      'questions.0.source',
    );
  });

  test('a paper with no keys is refused, and can be sat once its owner sets them', async () => {
    const text =
      '1. Which river landform is a bend?\nA. Delta\nB. Meander\n\n2. Which is tidal?\nA. Estuary\nB. Gorge\n';
    const paper = await student.upload('quiz.txt', text, { category: 'sample-questions' });
    expect(
      (await student.request('POST', '/exam-simulations', { materialId: paper.id })).body.code,
    ).toBe('NO_ANSWER_KEY');

    const { id } = await student.ok('POST', '/exam-simulations/draft-from-paper', {
      materialId: paper.id,
    });
    const path = `/exam-simulations/${id}`;
    expect((await student.request('PATCH', `${path}/complete`, {})).body.code).toBe(
      'EXAM_NOT_READY',
    );
    const { questions } = await student.ok('GET', `${path}/paper`);
    await student.ok('PUT', `${path}/paper`, {
      questions: [
        { ...questions[0], correctAnswer: 1 },
        { ...questions[1], correctAnswer: 0 },
      ],
    });
    expect((await student.ok('PATCH', `${path}/complete`, { answers: [1, 1] })).score).toBe(50);
  });
});
