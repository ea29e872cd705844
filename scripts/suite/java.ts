import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../support/command-error';
import { findProgram } from '../support/paths';

const MIN_JAVA_VERSION = 21;
const JVM_FOLDERS = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines'];
const HOMEBREW_HOMES = ['/opt/homebrew/opt/openjdk', '/usr/local/opt/openjdk'];

function majorVersion(java: string): number {
  const { stderr } = spawnSync(java, ['-version'], { encoding: 'utf8' });
  return Number(/version "(\d+)/.exec(stderr ?? '')?.[1] ?? 0);
}

/** The `java` on PATH is often older than another that is installed beside it. */
export function findJava(): string {
  const { JAVA_HOME } = process.env;
  const installedHomes = JVM_FOLDERS.filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .flatMap((home) => [home, join(home, 'Contents/Home')]);
  const java = [
    JAVA_HOME && join(JAVA_HOME, 'bin/java'),
    findProgram('java'),
    ...[...installedHomes, ...HOMEBREW_HOMES].map((home) => join(home, 'bin/java')),
  ].find((path) => path && existsSync(path) && majorVersion(path) >= MIN_JAVA_VERSION);
  if (!java) {
    throw new CommandError(
      `The Firebase emulators need Java ${MIN_JAVA_VERSION} or newer: install it (https://adoptium.net), or set JAVA_HOME to it.`,
    );
  }
  return java;
}
