import { readFile } from 'node:fs/promises';
import { expect, type Locator, test } from '@playwright/test';
import { newMember } from '../support/api-client';
import { answerInTurn, expectNoSidewaysScroll, signIn } from '../support/browser';
import { memberWithExam } from '../support/written-exam';

const WIDE = `\\sqrt{${'a + '.repeat(20)}b}`;

const formulasIn = (part: Locator) => part.locator('.katex annotation');

test('maths, prices, code and Arabic display rightly in an exam and its review', async ({
  page,
}) => {
  const { member, id } = await memberWithExam([
    {
      question: 'If it costs $5 or $10, what is \\(\\frac{x-3}{x}\\)?',
      options: ['$x^2$', 'costs $5 or $10', '`<b>bold</b>`', `$${WIDE}$`],
      correctAnswer: 0,
      explanation: 'Square it: $y^2$.',
    },
    { question: 'ما هو أطول نهر؟', options: ['النيل', 'دجلة'], correctAnswer: 0 },
  ]);
  await signIn(page, member, `/simulations/${id}`);
  const main = page.getByRole('main');
  await expect(formulasIn(main)).toHaveText(['\\frac{x-3}{x}', 'x^2', WIDE]);
  await expectNoSidewaysScroll(page);
  await expect(main.getByText('costs $5 or $10')).toHaveCount(2);
  await expect(main.locator('code')).toHaveText('<b>bold</b>');
  await answerInTurn(page, [1, 0]);
  await expect(page.getByText('ما هو أطول نهر؟')).toHaveCSS('direction', 'rtl');

  await page.getByRole('button', { name: 'Submit Exam' }).click();
  await page.getByRole('button', { name: 'Expand All' }).click();
  await expect(formulasIn(main)).toHaveText(['\\frac{x-3}{x}', 'x^2', WIDE, 'y^2']);
  await expect(main.getByText('costs $5 or $10')).toHaveCount(2);
  await expectNoSidewaysScroll(page);
});

const UNKEYED_PAPER = [
  '1. Which river flows through Cairo?\nA. Congo\nB. Nile\nC. Niger',
  '2. Which river flows through Paris?\nA. Seine\nB. Loire\nC. Rhine',
  '3. Which river flows through Rome?\nA. Arno\nB. Po\nC. Tiber',
].join('\n\n');

test('a paper without a key is keyed, edited, exported and printed by its owner', async ({
  page,
}) => {
  const member = await newMember();
  const paper = await member.upload('Quiz.txt', UNKEYED_PAPER, { category: 'sample-questions' });
  await signIn(page, member, `/simulations?materialId=${paper.id}`);
  await page.getByRole('button', { name: 'Generate Exam' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Set the Answer Keys' }).click();

  await expect(page.getByText('3 questions without a key')).toBeVisible();
  await page.getByRole('radio', { name: 'Nile' }).check();
  await page.getByRole('button', { name: 'Delete question 2' }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await page.getByRole('button', { name: 'Edit question 2' }).click();
  await page.getByLabel('C is correct').check();
  await page.getByRole('button', { name: 'Remove option A' }).click();
  await page.getByRole('button', { name: 'Add Question' }).click();
  await page.getByRole('textbox', { name: 'Question' }).fill('Which river flows through London?');

  await page.reload();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('alert')).toHaveText('Write option A, or remove it.');
  for (const [index, river] of ['Thames', 'Severn', 'Trent', 'Tyne'].entries()) {
    await page.getByRole('textbox', { name: `Option ${'ABCD'[index]}` }).fill(river);
  }
  await page.getByLabel('A is correct').check();
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('link', { name: 'Start Exam' })).toBeVisible();

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Aiken' }).click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toBe(
    [
      'Which river flows through Cairo?\nA. Congo\nB. Nile\nC. Niger\nANSWER: B\n',
      'Which river flows through Rome?\nA. Po\nB. Tiber\nANSWER: B\n',
      'Which river flows through London?\nA. Thames\nB. Severn\nC. Trent\nD. Tyne\nANSWER: A\n',
    ].join('\n'),
  );

  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page.getByText('B. Tiber', { exact: true })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('section', { hasText: 'Answer key:' })).toHaveCSS(
    'break-before',
    'page',
  );
});
