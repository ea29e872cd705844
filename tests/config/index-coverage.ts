import { isDeepStrictEqual } from 'node:util';
import { type Clause, DOCUMENT_ID, type FoundQuery } from './find-queries';

interface IndexField {
  fieldPath: string;
  order?: string;
  arrayConfig?: string;
}

export interface IndexFile {
  indexes: { collectionGroup: string; queryScope: string; fields: IndexField[] }[];
  fieldOverrides: {
    collectionGroup: string;
    fieldPath: string;
    ttl?: boolean;
    indexes: (Omit<IndexField, 'fieldPath'> & { queryScope: string })[];
  }[];
}

function indexField({ field, kind }: Clause): IndexField {
  if (kind === 'contains') return { fieldPath: field, arrayConfig: 'CONTAINS' };
  return { fieldPath: field, order: kind === 'desc' ? 'DESCENDING' : 'ASCENDING' };
}

/** Firestore's order: equality filters, then the sort, then ranges that are not sorted, then sums. */
function neededFields({ clauses }: FoundQuery): { filters: IndexField[]; sorted: IndexField[] } {
  // Every index ends in the document's id, ascending.
  const named = clauses.filter(({ field, kind }) => field !== DOCUMENT_ID || kind === 'desc');
  const ofKinds = (...kinds: Clause['kind'][]) => named.filter(({ kind }) => kinds.includes(kind));
  const sorted = [...ofKinds('asc', 'desc'), ...ofKinds('range'), ...ofKinds('aggregate')].filter(
    ({ field }, index, all) => all.findIndex((other) => other.field === field) === index,
  );
  const filters = ofKinds('equal', 'contains').toSorted((a, b) => a.field.localeCompare(b.field));
  return { filters: filters.map(indexField), sorted: sorted.map(indexField) };
}

const scopeOf = (query: FoundQuery) => (query.group ? 'COLLECTION_GROUP' : 'COLLECTION');

/** Every field is indexed within its collection, unless an override on it or its parent says otherwise. */
function hasSingleFieldIndex(
  file: IndexFile,
  query: FoundQuery,
  { fieldPath, ...mode }: IndexField,
) {
  const override = file.fieldOverrides
    .filter((each) => each.collectionGroup === query.collection)
    .filter((each) => `${fieldPath}.`.startsWith(`${each.fieldPath}.`))
    .toSorted((a, b) => b.fieldPath.length - a.fieldPath.length)[0];
  if (!override) return !query.group;
  return override.indexes.some((index) =>
    isDeepStrictEqual(index, { ...mode, queryScope: scopeOf(query) }),
  );
}

export function compositeIndexFor(query: FoundQuery): IndexFile['indexes'][number] {
  const { filters, sorted } = neededFields(query);
  return {
    collectionGroup: query.collection,
    queryScope: scopeOf(query),
    fields: [...filters, ...sorted],
  };
}

export function isCovered(file: IndexFile, query: FoundQuery): boolean {
  const { filters, sorted } = neededFields(query);
  const fields = [...filters, ...sorted];
  // Firestore merges single-field indexes for equality filters, but not once there is a sort.
  const merges = sorted.length === 0 || fields.length === 1;
  if (merges && fields.every((field) => hasSingleFieldIndex(file, query, field))) return true;
  return file.indexes.some((index) => isDeepStrictEqual(index, compositeIndexFor(query)));
}
