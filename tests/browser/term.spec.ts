import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { expectNoSidewaysScroll, signIn } from '../support/browser';
import { runOut } from '../support/classes';
import { answerQuestions, button, newDevice } from '../support/hall-pages';
import { sitWith } from '../support/hall-papers';
import { joinHall, openHall, seedExam, sitHall } from '../support/halls';
import { inMinutes } from '../../scripts/support/samples/hall-time';
import { seedPerson } from '../../scripts/support/samples/seed-person';
import { linkAfter } from '../support/inbox';
import { sampleQuestion } from '../support/sample-questions';

test('a term: three students, an absence and its make-up, a marked take-home and the gradebook', async ({
  page,
  browser,
}) => {
  test.slow();
  const [hilda, ada, ben, cleo] = await Promise.all([
    seedPerson('Hilda Host'),
    seedPerson('Ada Abel'),
    seedPerson('Ben Baker'),
    seedPerson('Cleo Clark'),
  ]);
  const [teacher, quizId] = await Promise.all([newDevice(browser, 360), seedExam(hilda.id, 2)]);
  const link = (name: string) => teacher.getByRole('link', { name, exact: true });
  const tab = (name: string) => teacher.getByRole('tab', { name }).click();
  await signIn(teacher, hilda, '/classes');
  await button(teacher, 'New Class').click();
  await teacher.getByLabel('Class name').fill('Geography 9B');
  await button(teacher, 'Create Class').click();

  await tab('People');
  await button(teacher, 'Invite').click();
  const buffer = Buffer.from(
    `Year 9\r\n\r\nSurname;First name;E-mail\r\nClark;Cleo;${cleo.email}\r\n`,
  );
  await teacher
    .getByLabel('Class list')
    .setInputFiles({ name: '9B.csv', mimeType: 'text/csv', buffer });
  const invitation = await linkAfter(cleo.email, () =>
    button(teacher, 'Send 1 Invitation').click(),
  );
  await signIn(page, cleo, new URL(invitation).pathname);
  await button(page, 'Join Class').click();
  const [{ id, joinCode }] = await hilda.ok('GET', '/classes');
  for (const each of [ada, ben]) await each.ok('POST', '/classes/join', { code: joinCode });
  await expect(teacher.getByText('3 students')).toBeVisible();

  // A live hall, which Cleo misses.
  await link('New Hall').click();
  await teacher.getByRole('combobox', { name: 'Exam', exact: true }).selectOption(quizId);
  await teacher.getByLabel('Title (optional)').fill('Quiz');
  await button(teacher, 'Create Hall').click();
  await button(teacher, 'Start Now').waitFor();
  const [quiz] = await hilda.ok('GET', '/exam-halls');
  for (const each of [ada, ben]) await joinHall(each, quiz);
  await hilda.ok('POST', `/exam-halls/${quiz.id}/start`);
  await Promise.all([sitHall(ada, quiz, 2), sitHall(ben, quiz, 0)]);
  await runOut({ teacher: hilda, id }, quiz.id);

  // A take-home of 3 points, 2 of them for a written answer, which Ben misses.
  const examSimulationId = await seedExam(hilda.id, [
    sampleQuestion('multiple-choice'),
    sampleQuestion('written'),
  ]);
  const essay = await openHall(hilda, {
    examSimulationId,
    title: 'Essay',
    classId: id,
    closesAt: inMinutes(60),
  });
  await hilda.ok('POST', `/exam-halls/${essay.id}/start`);
  await Promise.all([joinHall(ada, essay), joinHall(cleo, essay)]);
  await sitWith(ada, essay, { 'multiple-choice': 'Nile', written: 'The river slows down.' });
  await sitWith(cleo, essay, { 'multiple-choice': 'Nile' });
  await runOut({ teacher: hilda, id }, essay.id, 61);

  await teacher.goto(`/classes/${id}`);
  await tab('Gradebook');
  const cellsOf = (name: string) => teacher.getByRole('row', { name }).getByRole('cell');
  await expect(cellsOf('Ben Baker')).toHaveText(['0%', 'Absent', '0%']);
  await expect(cellsOf('Ada Abel')).toHaveText(['100%so far', 'Not yet marked', '100%']);
  await button(teacher, 'Absent: Cleo Clark, Quiz').click();
  await button(teacher, 'Give a Make-up').click();
  await button(teacher, 'Open Make-up').click();
  await expect(cellsOf('Cleo Clark').last()).toHaveText('Make-up due');

  await page.goto('/dashboard');
  const openQuiz = page.getByRole('link', { name: 'Open: Quiz' });
  await expect(openQuiz).toBeVisible();
  await expect(page.getByRole('main').getByText('Quiz', { exact: true })).toHaveCount(1);
  await openQuiz.click();
  await button(page, 'Start Exam').click();
  await button(page, 'Start Now').click();
  await answerQuestions(page, [true, false]);
  await button(page, 'Submit Exam').click();
  await expect(cellsOf('Cleo Clark').last()).toHaveText('50%');

  await tab('Halls');
  await link('Mark 1: Essay').click();
  await teacher.getByRole('textbox', { name: 'Points, out of 2' }).fill('1.5');
  await button(teacher, 'Save Mark').click();
  await link('Back to the Hall').click();
  await button(teacher, 'Release Answers').click();
  await button(teacher, 'Release').click();
  await expect(button(teacher, 'Release Answers')).toHaveCount(0);

  await teacher.goto(`/classes/${id}`);
  await tab('Gradebook');
  await button(teacher, 'Weights').click();
  await teacher.getByRole('textbox', { name: 'Essay' }).fill('3');
  await button(teacher, 'Save').click();

  const percent = (points: number, outOf: number) => Math.round((100 * points) / outOf);
  const scores: Record<string, [essay: number | null, quiz: number]> = {
    'Ada Abel': [percent(2.5, 3), percent(2, 2)],
    'Ben Baker': [null, percent(0, 2)],
    'Cleo Clark': [percent(1, 3), percent(1, 2)],
  };
  const expected = Object.entries(scores).map(([name, [essayScore, quizScore]]) => {
    const total = Math.round((10 * (3 * (essayScore ?? 0) + quizScore)) / 4) / 10;
    return { name, total, cells: [essayScore ?? 'Absent', quizScore] };
  });
  for (const { name, total, cells } of expected) {
    await expect(cellsOf(name)).toHaveText(
      [total, ...cells].map((each) => (each === 'Absent' ? each : `${each}%`)),
    );
  }
  await expectNoSidewaysScroll(teacher);
  const [download] = await Promise.all([
    teacher.waitForEvent('download'),
    button(teacher, 'Export CSV').click(),
  ]);
  const rows: Record<string, string>[] = parse(await readFile(await download.path()), {
    bom: true,
    columns: true,
  });
  expect(rows.map((row) => [row.Name, row.Essay, row.Quiz, row['Total (%)']])).toEqual(
    expected.map(({ name, cells, total }) => [name, ...cells, total].map(String)),
  );

  await page.goto(`/classes/${id}`);
  await expect(page.getByText(`Term total: ${expected[2]!.total}%`)).toBeVisible();
  await expect(page.getByText('Answers not released')).toHaveCount(1);
  await expect(page.getByText(/Abel|Baker/)).toHaveCount(0);
  await teacher.context().close();
});
