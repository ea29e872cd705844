import { hallAttemptId } from '@core/halls/hall';
import { shownQuestionsRef } from '../../functions/src/exams/store';
import type { Device } from './device';
import { fillIn, openHall } from './paper';
import type { BareWrite } from './processes';

export interface RushRun {
  seated: number;
  wrongScores: number;
  submitsMs: number;
  baresMs: number;
}

async function timed(work: () => Promise<unknown>[]): Promise<number> {
  const beganMs = performance.now();
  await Promise.all(work());
  return performance.now() - beganMs;
}

function unlessFull(error: { details?: { code?: string } }): void {
  if (error.details?.code !== 'HALL_FULL') throw error;
}

/** More people than seats join at once, and then all who got in submit at once. */
export async function rushRun(
  host: Device,
  devices: Device[],
  seats: number,
  bareWrite: BareWrite,
  url?: string,
): Promise<RushRun> {
  const { id: hallId, accessCode } = await openHall(host, seats);
  const id = hallAttemptId(hallId);
  const joins = await Promise.all(
    devices.map((device) => device.call('halls.joinByCode', { accessCode }, url).catch(unlessFull)),
  );
  const seated = devices.filter((_, index) => joins[index]);
  await host.call('halls.start', { id: hallId });
  const sittings = await Promise.all(
    seated.map(async (device) => {
      const questions = (await shownQuestionsRef(device.uid, id).get()).data()?.questions ?? [];
      return { device, ...fillIn(questions) };
    }),
  );

  const bareBurst = (): Promise<number> => timed(() => seated.map((device) => bareWrite(device)));
  const beforeMs = await bareBurst();
  const submitsMs = await timed(() =>
    sittings.map(({ device, sheet }) =>
      device.call('attempts.submit', { id, answers: sheet }, url),
    ),
  );
  const baresMs = (beforeMs + (await bareBurst())) / 2;

  const { participants } = await host.call('halls.get', { id: hallId });
  const wrongScores = sittings.filter(
    ({ device, score }) =>
      participants.find(({ userId }) => userId === device.uid)?.score !== score,
  ).length;
  return { seated: Math.max(seated.length, participants.length), wrongScores, submitsMs, baresMs };
}
