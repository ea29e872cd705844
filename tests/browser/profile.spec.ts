import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { signInReply } from '../support/accounts';
import { PASSWORD } from '../support/api-client';
import { signInAsNewMember } from '../support/browser';
import { codeAfter } from '../support/inbox';

test('a profile is edited, downloaded and deleted', async ({ page }) => {
  const member = await signInAsNewMember(page, '/profile');
  await expect(page.getByText('Free trial: 7 days left')).toBeVisible();
  await page.getByLabel('First Name').fill('Zoë');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('heading', { name: 'Zoë Student' })).toBeVisible();

  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({
    name: 'me.png',
    mimeType: 'image/png',
    buffer: Buffer.from('not a picture'),
  });
  await expect(page.getByText('me.png could not be read')).toBeVisible();
  await picker.setInputFiles({
    name: 'me.png',
    mimeType: 'image/png',
    buffer: await page.screenshot(),
  });
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 160);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download My Data' }).click();
  const { profile } = JSON.parse(await readFile(await (await downloading).path(), 'utf8'));
  expect(profile).toMatchObject({
    firstName: 'Zoë',
    profileImageUrl: expect.stringMatching(/^data:image/),
  });

  await page.getByRole('button', { name: 'Delete Account' }).click();
  await page.getByRole('button', { name: 'Delete My Account' }).click();
  await expect(page.getByText('Account deleted')).toBeVisible();
  await expect(page.getByText('Start your learning journey')).toBeVisible();
  expect((await signInReply(member.email, PASSWORD)).status).toBe(401);
});

test('changing the password takes a mailed code, and signs out', async ({ page }) => {
  const { email } = await signInAsNewMember(page, '/profile');
  const code = await codeAfter(email, () =>
    page.getByRole('button', { name: 'Change Password' }).click(),
  );
  await page.getByLabel('Verification Code').fill(code);
  for (const label of ['New Password', 'Confirm Password'])
    await page.getByLabel(label).fill('battery staple');
  await page.getByRole('button', { name: 'Save Password' }).click();
  await expect(page.getByText('Start your learning journey')).toBeVisible();
  expect((await signInReply(email, 'battery staple')).status).toBe(200);
});
