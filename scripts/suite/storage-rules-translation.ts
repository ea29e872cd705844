// Storage and Firestore share one rules language. These functions restate Storage rules and their
// variables in Firestore's terms, so that Google's own engine can judge a Storage request.

/** A value as the Storage emulator sends it. */
export interface RulesValue {
  string_value?: string;
  bool_value?: boolean;
  int_value?: number;
  float_value?: number;
  timestamp_value?: string;
  list_value?: { values: RulesValue[] };
  map_value?: { fields: Record<string, RulesValue> };
}

/** Each request has a document `replays/{id}` that holds the object before and after it. */
const REPLAY = 'get(/databases/$(request.path[1])/documents/replays/$(request.path[4])).data';

/** Comments and strings come first in the pattern, so that nothing inside them is replaced. */
const TOKENS =
  /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|firebase\.storage|\/b\/\{\w+\}\/o\b|(?<![\w./])(?:request\.resource\b|resource\b|firestore\.)/g;

/**
 * A document's path has an even number of segments and an object's need not, so `padded` adds one
 * to the root.
 */
export function toFirestoreRules(storageRules: string, padded: boolean): string {
  return storageRules.replace(TOKENS, (token) => {
    if (token === 'firebase.storage') return 'cloud.firestore';
    if (token === 'request.resource') return `${REPLAY}.after`;
    if (token === 'resource') return `${REPLAY}.before`;
    if (token === 'firestore.') throw new Error('The Storage bridge cannot look into Firestore.');
    if (!token.startsWith('/b/')) return token;
    const bucket = padded ? token : token.slice(0, -'/o'.length);
    return `/databases/{database}/documents/replays/{replay}${bucket}`;
  });
}

function mapFields<Result>(
  fields: Record<string, RulesValue>,
  convert: (value: RulesValue) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, convert(value)]));
}

export function toFirestoreValue(value: RulesValue = {}): object {
  if (value.map_value) {
    return { mapValue: { fields: mapFields(value.map_value.fields, toFirestoreValue) } };
  }
  if (value.list_value) {
    return { arrayValue: { values: value.list_value.values.map(toFirestoreValue) } };
  }
  if (value.string_value !== undefined) return { stringValue: value.string_value };
  if (value.bool_value !== undefined) return { booleanValue: value.bool_value };
  if (value.int_value !== undefined) return { integerValue: String(value.int_value) };
  if (value.float_value !== undefined) return { doubleValue: value.float_value };
  if (value.timestamp_value !== undefined) return { timestampValue: value.timestamp_value };
  return { nullValue: null };
}

export function toPlainValue(value: RulesValue): unknown {
  if (value.map_value) return mapFields(value.map_value.fields, toPlainValue);
  if (value.list_value) return value.list_value.values.map(toPlainValue);
  return Object.values(value)[0];
}
