import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CommandError } from './command-error';

/** A path inside Studyhall itself, whether that is a checkout or an installed package. */
export function fromRoot(...parts: string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

export function readJson<Shape>(path: string): Shape {
  return JSON.parse(readFileSync(path, 'utf8')) as Shape;
}

/** The node_modules folders that Node searches for our dependencies, nearest first. */
function moduleFolders(): string[] {
  return (createRequire(import.meta.url).resolve.paths('any-package') ?? []).filter(existsSync);
}

/** Lets the functions built in a project folder find their packages. */
export function linkModules(projectFolder: string): void {
  // An installed Studyhall has some dependencies inside it and the rest beside it.
  const [nearest, next] = moduleFolders();
  if (nearest) symlinkSync(nearest, join(projectFolder, 'functions/node_modules'));
  if (next) symlinkSync(next, join(projectFolder, 'node_modules'));
}

/** Unlike require.resolve, this also reaches files that a package does not export. */
export function packageFile(packageName: string, file: string): string {
  const folder = moduleFolders().find((modules) => existsSync(join(modules, packageName)));
  if (!folder) throw new CommandError(`The package ${packageName} is missing: run "npm ci".`);
  return join(folder, packageName, file);
}

export function packageBin(packageName: string, binName = packageName): string {
  const { bin } = readJson<{ bin: string | Record<string, string> }>(
    packageFile(packageName, 'package.json'),
  );
  return packageFile(packageName, typeof bin === 'string' ? bin : (bin[binName] ?? binName));
}

export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
