import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answersMissing, ApiClient, PASSWORD } from '../support/api-client';
import type { Recording } from './fill';
import { lasting } from './lasting';

// The suite starts from tests/fixtures/format-1/export. An answer may gain fields, and lose none.
const recording: Recording = JSON.parse(
  readFileSync('tests/fixtures/format-1/answers.json', 'utf8'),
);

test.for(Object.entries(recording))(
  'all that %s stored opens whole, and can be carried on',
  async ([email, answers]) => {
    const client = new ApiClient();
    await client.ok('POST', '/auth/login', { email, password: PASSWORD });
    for (const [path, answer] of Object.entries(answers)) {
      expect(await client.ok('GET', path), path).toMatchObject(lasting(answer));
    }

    const [finished] = await client.ok('GET', '/exams/history');
    const { id } = await client.ok('POST', `/exam-simulations/${finished.id}/retake`);
    const unflagged = finished.questions.filter(
      (question: { id: string }) => !finished.flaggedQuestionIds.includes(question.id),
    );
    const { questions } = await client.ok('GET', `/exam-simulations/${id}`);
    const keys = answersMissing(unflagged).map((key, index) =>
      questions[index].options.indexOf(unflagged[index].options[key]),
    );
    expect(
      (await client.ok('PATCH', `/exam-simulations/${id}/complete`, { answers: keys })).score,
    ).toBe(100);

    for (const material of await client.ok('GET', '/materials')) {
      if (material.status !== 'ready') continue;
      expect((await client.generate({ materialId: material.id })).questions).toHaveLength(5);
    }
  },
);
