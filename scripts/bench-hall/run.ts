import { disableNetwork } from 'firebase/firestore';
import { Device } from './device';
import { liveRun } from './live-run';
import { serveCallable, startBaseline } from './processes';
import { rushRun } from './rush-run';

const TURNED_AWAY = 5;
const MAX_RATIO = 3;
const MAX_DELIVERED = 20_000;

interface Line {
  measure: string;
  value: number;
  most: number;
  detail: string;
}

function p95(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? 0;
}

function ratioLine(measure: string, ms: number, bareMs: number): Line {
  const detail = `${Math.round(ms)} ms against ${Math.round(bareMs)} ms`;
  return { measure, value: Math.round((ms * 100) / bareMs) / 100, most: MAX_RATIO, detail };
}

/** Prints the report, and says whether every target was met. */
export async function runBenchmark(people: number, seconds: number): Promise<boolean> {
  const host = await Device.newMember('Host');
  const [bareWrite, ...devices] = await Promise.all([
    startBaseline(host),
    ...Array.from({ length: people + TURNED_AWAY }, (_, at) =>
      Device.newMember(`Person ${at + 1}`),
    ),
  ]);
  await Promise.all(devices.map((device) => bareWrite(device)));

  const live = await liveRun(host, devices.slice(0, people), bareWrite, seconds);
  // A rush compares calls alone, so nobody listens to either side's writes.
  await Promise.all([host, ...devices].map(({ firestore }) => disableNetwork(firestore)));
  const rush = await rushRun(host, devices, people, bareWrite);
  const direct = await rushRun(host, devices, people, bareWrite, await serveCallable('study'));

  const lines: Line[] = [
    {
      measure: 'Acknowledged answers lost',
      value: live.lost,
      most: 0,
      detail: `of ${live.acknowledged}`,
    },
    {
      measure: 'Scores that differ from a recount',
      value: live.wrongScores + rush.wrongScores + direct.wrongScores,
      most: 0,
      detail: `of ${people + rush.seated + direct.seated}`,
    },
    {
      measure: 'Seats oversold',
      value: Math.max(0, rush.seated - people, direct.seated - people),
      most: 0,
      detail: `${rush.seated} and ${direct.seated} of ${devices.length} seated`,
    },
    ratioLine("Submit to host's listener, p95, x bare", p95(live.submitMs), p95(live.bareMs)),
    ratioLine('Simultaneous submits, x bare', rush.submitsMs, rush.baresMs),
    ratioLine('The same, served as the baseline is', direct.submitsMs, direct.baresMs),
    {
      measure: 'Documents delivered to listeners',
      value: live.delivered,
      most: MAX_DELIVERED,
      detail: '',
    },
  ];
  for (const { measure, value, most, detail } of lines) {
    const verdict = `${value <= most ? 'ok' : 'MISSED'} (at most ${most})`;
    console.log(
      `${measure.padEnd(40)}${String(value).padStart(7)}  ${verdict.padEnd(24)}${detail}`,
    );
  }
  return lines.every(({ value, most }) => value <= most);
}
