// Makes accounts without passwords from a CSV. Each owner sets a password at their first sign-in.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chooseTarget } from './legacy/choose-target';
import { type LegacyAccount, readAccounts } from './legacy/read-accounts';
import { CommandError } from './support/command-error';

const USAGE =
  'Usage: npm run import-legacy -- FILE.csv [--dry-run] [--project FIREBASE_PROJECT_ID]';
const AT_ONCE = 10;

function readArguments(): { bytes: Buffer; isDryRun: boolean; project?: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { 'dry-run': { type: 'boolean' }, project: { type: 'string' } },
    });
    const [file, ...others] = positionals;
    if (!file || others.length > 0) throw new Error('Name one CSV file.');
    // npm runs a script in the project's root, wherever the command was typed.
    const bytes = readFileSync(resolve(process.env.INIT_CWD ?? '.', file));
    return { bytes, isDryRun: Boolean(values['dry-run']), project: values.project };
  } catch (error) {
    throw new CommandError(`${(error as Error).message}\n${USAGE}`);
  }
}

/** An address that has an account is left as it is, so an interrupted import can be run again. */
async function importAccounts(accounts: LegacyAccount[]): Promise<number> {
  const { createAccount } = await import('../functions/src/accounts/store');
  let createdCount = 0;
  for (let start = 0; start < accounts.length; start += AT_ONCE) {
    const results = await Promise.allSettled(
      accounts
        .slice(start, start + AT_ONCE)
        .map((account) => createAccount({ ...account, emailVerified: false }, Date.now())),
    );
    createdCount += results.filter(
      (result) => result.status === 'fulfilled' && result.value,
    ).length;
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) {
      throw new CommandError(
        `Stopped after ${createdCount} new accounts; it is safe to run again. ${failure.reason}`,
      );
    }
  }
  return createdCount;
}

const { bytes, isDryRun, project } = readArguments();
const { accounts, problems } = readAccounts(bytes);
for (const problem of problems) console.error(problem);
if (accounts.length === 0) throw new CommandError('The file holds no account to import.');

if (isDryRun) {
  for (const { email, firstName, lastName } of accounts)
    console.log(`${email}\t${firstName}\t${lastName}`);
  console.log(`Dry run: ${accounts.length} read, ${problems.length} left out, none imported.`);
} else {
  const target = chooseTarget(project);
  const createdCount = await importAccounts(accounts);
  console.log(
    `Imported ${createdCount} into ${target}; ${accounts.length - createdCount} already had an account, ${problems.length} left out.`,
  );
}
process.exitCode = problems.length > 0 ? 1 : 0;
