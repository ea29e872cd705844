import { describe, expect, it } from 'vitest';
import { toFirestoreRules, toFirestoreValue, toPlainValue } from './storage-rules-translation';

describe('toFirestoreRules', () => {
  it('moves the bucket root under a replay, with or without a padding segment', () => {
    const rules = 'service firebase.storage { match /b/{bucket}/o {} }';
    const start =
      'service cloud.firestore { match /databases/{database}/documents/replays/{replay}';
    expect(toFirestoreRules(rules, false)).toBe(`${start}/b/{bucket} {} }`);
    expect(toFirestoreRules(rules, true)).toBe(`${start}/b/{bucket}/o {} }`);
  });

  it('tells the stored object from the incoming one', () => {
    expect(toFirestoreRules('resource == null && request.resource.size < 9', false)).toMatch(
      /^get\(.*\)\.data\.before == null && get\(.*\)\.data\.after\.size < 9$/,
    );
  });

  it('leaves comments, strings, paths and other fields alone', () => {
    const rules = `// a resource\nmatch /resource/{id} { allow get: if token.resource == 'resource'; }`;
    expect(toFirestoreRules(rules, false)).toBe(rules);
  });

  it('refuses a look-up that it cannot replay', () => {
    expect(() => toFirestoreRules('firestore.exists(/a/b)', false)).toThrow(/cannot look/);
  });
});

it('keeps false, zero and null when converting values', () => {
  const fields = { a: { bool_value: false }, b: { int_value: 0 }, c: { null_value: null } };
  expect(toPlainValue({ map_value: { fields } })).toEqual({ a: false, b: 0, c: null });
  expect(toFirestoreValue({ map_value: { fields } }).mapValue.fields).toEqual({
    a: { booleanValue: false },
    b: { integerValue: '0' },
    c: { nullValue: null },
  });
});
