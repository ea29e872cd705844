import { expect, type Page } from '@playwright/test';
import { type ApiClient, newMember, PASSWORD } from './api-client';

/** Signs the page in through the sign-in form, and then opens `path`. */
export async function signIn(page: Page, member: ApiClient, path = '/dashboard') {
  await page.goto('/auth/signin');
  await page.evaluate((to) => sessionStorage.setItem('returnPath', JSON.stringify(to)), path);
  await page.getByLabel('Email').fill(member.email);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.pathname !== '/auth/signin');
}

export async function signInAsNewMember(page: Page, path?: string) {
  const member = await newMember();
  await signIn(page, member, path);
  return member;
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflowPx = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflowPx).toBe(0);
}

/** Answers the question on show, once it is the one numbered `number`. */
export async function choose(page: Page, number: number, option: number) {
  await page
    .getByRole('group', { name: `Question ${number} of` })
    .getByRole('radio')
    .nth(option)
    .check();
}

/** Answers a run of questions, from the one numbered `from`, and stays on the last of them. */
export async function answerInTurn(page: Page, options: number[], from = 1) {
  for (const [index, option] of options.entries()) {
    if (index > 0) await page.getByRole('button', { name: 'Next' }).click();
    await choose(page, from + index, option);
  }
}
