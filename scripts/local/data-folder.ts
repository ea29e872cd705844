import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../support/command-error';

const SNAPSHOTS_KEPT = 2;
const SAVE_TIMEOUT_MS = 300_000;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Two apps on one folder would each save over the other's work. */
export function claimDataFolder(folder: string): void {
  const lock = join(folder, 'running.pid');
  const holder = existsSync(lock) ? Number(readFileSync(lock, 'utf8')) : 0;
  if (isRunning(holder)) {
    throw new CommandError(
      `Studyhall is already running here as process ${holder}: stop it first, or delete ${lock} if that is another program.`,
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(lock, String(process.pid));
  process.on('exit', () => rmSync(lock, { force: true }));
}

export const addressesPath = (folder: string): string => join(folder, 'suite.json');

/** The emulators' ports vary, so another command reads them here while the app runs. */
export function publishAddresses(folder: string, variables: Record<string, string>): void {
  writeFileSync(addressesPath(folder), JSON.stringify(variables));
  process.on('exit', () => rmSync(addressesPath(folder), { force: true }));
}

/** Newest first. They are numbered, not dated, so that a wrong clock cannot reorder them. */
function snapshotNumbers(folder: string): number[] {
  return readdirSync(folder)
    .flatMap((name) => /^snapshot-(\d+)$/.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => b - a);
}

const snapshotPath = (folder: string, number: number): string => join(folder, `snapshot-${number}`);

export function latestSnapshot(folder: string): string | undefined {
  const [latest] = snapshotNumbers(folder);
  return latest === undefined ? undefined : snapshotPath(folder, latest);
}

export async function exportData(path: string, hubUrl: string): Promise<void> {
  const response = await fetch(`${hubUrl}/_admin/export`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ path }),
    signal: AbortSignal.timeout(SAVE_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(await response.text());
}

/** An export becomes a snapshot only once it is whole, so a failed one destroys nothing. */
export async function saveSnapshot(folder: string, hubUrl: string): Promise<void> {
  const unfinished = join(folder, 'saving');
  await exportData(unfinished, hubUrl);
  renameSync(unfinished, snapshotPath(folder, (snapshotNumbers(folder)[0] ?? 0) + 1));
  for (const old of snapshotNumbers(folder).slice(SNAPSHOTS_KEPT)) {
    rmSync(snapshotPath(folder, old), { recursive: true });
  }
}
