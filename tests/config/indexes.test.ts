import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { findQueries } from './find-queries';
import { compositeIndexFor, type IndexFile, isCovered } from './index-coverage';

// The emulator answers any query. Production refuses one that has no index.
const indexFile: IndexFile = JSON.parse(readFileSync('firestore.indexes.json', 'utf8'));

const sources = ['core', 'functions/src', 'web/src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => resolve(folder, name)),
);
const { queries, unresolved } = findQueries(sources);

test('every where and orderBy belongs to a query whose collection and fields can be read off the source', () => {
  expect(unresolved).toEqual([]);
});

test('every query has its index', () => {
  const missing = queries.filter((query) => !isCovered(indexFile, query));
  expect(
    missing.map((query) => ({ at: query.clauses.at(-1)?.at, add: compositeIndexFor(query) })),
  ).toEqual([]);
});

test('every composite index is needed: without it, some query is uncovered', () => {
  const spare = indexFile.indexes.filter((index) => {
    const without = { ...indexFile, indexes: indexFile.indexes.filter((other) => other !== index) };
    return queries.every((query) => !isCovered(indexFile, query) || isCovered(without, query));
  });
  expect(indexFile.indexes).not.toEqual([]);
  expect(spare).toEqual([]);
});

test('codes and rate counters expire, and large fields are not indexed', () => {
  const override = (collectionGroup: string, fieldPath: string) =>
    indexFile.fieldOverrides.find(
      (each) => each.collectionGroup === collectionGroup && each.fieldPath === fieldPath,
    );
  expect([override('codes', 'expiresAt')?.ttl, override('rateLimits', 'expiresAt')?.ttl]).toEqual([
    true,
    true,
  ]);
  for (const path of ['papers.questions', 'shown.questions', 'attempts.answers', 'notes.content']) {
    expect(override(...(path.split('.') as [string, string]))?.indexes).toEqual([]);
  }
});
