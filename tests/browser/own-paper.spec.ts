import { expect, test } from '@playwright/test';
import { newMember } from '../support/api-client';
import { signIn } from '../support/browser';

const PAPER = [
  'Which river flows through Cairo?\nA. Congo\nB. Nile\nC. Niger\nANSWER: B',
  'Which river flows through Paris?\nA. Seine\nB. Loire\nC. Rhine\nANSWER: A',
  'Which river flows through Rome?\nA. Arno\nB. Po\nC. Tiber\nANSWER: C',
].join('\n\n');

test('a teacher opens their own keyed paper in the editor, and hosts it', async ({ page }) => {
  const member = await newMember();
  await member.upload('Rivers.txt', PAPER, { category: 'sample-questions' });
  await signIn(page, member, '/simulations');
  await page.getByRole('radio', { name: 'Rivers.txt' }).check();
  await page.getByRole('button', { name: 'Open the Paper in the Editor' }).click();

  for (const river of ['Nile', 'Seine', 'Tiber']) {
    await expect(page.getByRole('radio', { name: river })).toBeChecked();
  }
  await page.getByRole('button', { name: 'Host in a Hall' }).click();
  await page.getByRole('button', { name: 'Create Hall' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rivers');
  await expect(page.getByRole('button', { name: 'Copy Invite' })).toBeVisible();
});
