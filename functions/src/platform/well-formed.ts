const LONE_SURROGATE = /\p{Surrogate}/gu;

/**
 * A length limit can cut an emoji in two, and Firestore refuses a record that holds such a half.
 * This replaces each with U+FFFD, in the strings of plain objects and lists at any depth.
 */
export function wellFormed<T>(value: T): T {
  if (typeof value === 'string') return value.replace(LONE_SURROGATE, '\uFFFD') as T;
  if (Array.isArray(value)) return value.map(wellFormed) as T;
  if (!value || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const entries = Object.entries(value).map(([name, field]) => [name, wellFormed(field)]);
  return Object.fromEntries(entries) as T;
}
