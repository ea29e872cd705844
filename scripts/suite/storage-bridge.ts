// Runs in place of the Storage emulator's rules jar, and speaks its protocol: JSON lines on stdin
// and stdout. Every verdict comes from replaying the request on the Firestore emulator.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import {
  toFirestoreRules,
  toFirestoreValue,
  toPlainValue,
  type RulesValue,
} from './storage-rules-translation';

interface LoadRequest {
  rulesetName: string;
  source: { files: { content: string }[] };
}

interface VerifyRequest {
  rulesetName: string;
  /** `/b/BUCKET/o/OBJECT` */
  path: string;
  method: keyof typeof HTTP_METHODS;
  variables: { request: RulesValue; resource: RulesValue };
}

type Message = { id: number } & (
  { action: 'load_ruleset'; context: LoadRequest } | { action: 'verify'; context: VerifyRequest }
);

const HTTP_METHODS = {
  get: 'GET',
  list: 'GET',
  create: 'PATCH',
  update: 'PATCH',
  delete: 'DELETE',
};
const ADMIN_TOKEN = 'owner';
const firestoreUrl = process.argv[2];

const projectFor = (rulesetName: string, padded: boolean): string =>
  `demo-storage-rules-${rulesetName}-${padded ? 'padded' : 'plain'}`;

/** Returns false when the rules deny the request. */
async function send(method: string, path: string, token?: string, body?: object): Promise<boolean> {
  const response = await fetch(`${firestoreUrl}/${path}`, {
    method,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (response.status === 403) return false;
  if (response.ok || response.status === 404) return true;
  throw new Error(text);
}

function unsignedToken(claims: unknown): string {
  const encode = (part: unknown): string => Buffer.from(JSON.stringify(part)).toString('base64url');
  return `${encode({ alg: 'none', typ: 'JWT' })}.${encode(claims)}.`;
}

async function loadRuleset({ rulesetName, source }: LoadRequest): Promise<object> {
  for (const padded of [false, true]) {
    const files = source.files.map(({ content }) => ({
      name: 'storage.rules',
      content: toFirestoreRules(content, padded),
    }));
    const path = `emulator/v1/projects/${projectFor(rulesetName, padded)}:securityRules`;
    await send('PUT', path, ADMIN_TOKEN, { rules: { files } });
  }
  return { rulesVersion: 2 };
}

async function verify({ rulesetName, path, method, variables }: VerifyRequest): Promise<object> {
  const [, , bucket, , ...segments] = path.split('/').map(encodeURIComponent);
  // A listing is replayed on a collection, whose path is one segment shorter than a document's.
  const padded = (segments.length % 2 === 1) !== (method === 'list');
  const project = projectFor(rulesetName, padded);
  const replay = `v1/projects/${project}/databases/(default)/documents/replays/${randomUUID()}`;
  const target = [replay, 'b', bucket, ...(padded ? ['o'] : []), ...segments].join('/');
  const request = variables.request.map_value?.fields;
  const claims = request?.auth?.map_value?.fields.token;
  const isWrite = HTTP_METHODS[method] === 'PATCH';

  await send('PATCH', replay, ADMIN_TOKEN, {
    fields: {
      before: toFirestoreValue(variables.resource),
      after: toFirestoreValue(request?.resource),
    },
  });
  if (method === 'update') await send('PATCH', target, ADMIN_TOKEN, {});
  const token = claims && unsignedToken(toPlainValue(claims));
  const permit = await send(HTTP_METHODS[method], target, token, isWrite ? {} : undefined);
  await send('DELETE', replay, ADMIN_TOKEN);
  if (isWrite) await send('DELETE', target, ADMIN_TOKEN);
  return { permit };
}

function reply(id: number, fields: object): void {
  console.log(JSON.stringify({ id, status: 'ok', errors: [], warnings: [], ...fields }));
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, action, context } = JSON.parse(line) as Message;
  (action === 'verify' ? verify(context) : loadRuleset(context)).then(
    (result) => reply(id, { result }),
    (error: Error) => reply(id, { errors: [error.message] }),
  );
});
// The emulator waits for this unasked reply before it sends anything.
reply(-1, {});
