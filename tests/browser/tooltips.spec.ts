import { expect, test } from '@playwright/test';
import { signIn, signInAsNewMember } from '../support/browser';
import { runningHall } from '../support/halls';
import { DESKTOP } from '../support/tour/inspect';

test('an exam warns that its questions may be wrong', async ({ page }) => {
  const { people, hall } = await runningHall(['Gus Guest']);
  await signIn(page, people[0]!, `/exam-taking/${hall.examSimulationId}?examHallId=${hall.id}`);
  await page.getByRole('button', { name: 'About generated questions' }).click();
  await expect(page.getByRole('tooltip')).toContainText('may occasionally be incorrect');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
});

test('a tooltip that follows another within 300 ms opens without its delay', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  await page.clock.install();
  await signInAsNewMember(page, '/help');
  await page.getByRole('button', { name: 'Collapse sidebar' }).click();
  const link = (name: string) => page.getByRole('navigation').getByRole('link', { name });
  await link('Upload').hover();
  await expect(page.getByRole('tooltip', { name: 'Upload' })).toBeVisible();

  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(900, 10);
  await page.clock.runFor(250);
  await link('Progress').hover();
  await expect(link('Progress')).toHaveAttribute('data-state', 'open');
});
