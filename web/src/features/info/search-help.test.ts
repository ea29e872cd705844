import { expect, test } from 'vitest';
import { searchHelp } from './search-help';

const TOPICS = [
  {
    title: 'Files',
    entries: [
      ['Upload a file', 'Up to 10 MB.'],
      ['Delete a file', 'Its exams go too.'],
    ],
  },
  { title: 'Account', entries: [['Reset your password', 'We email a code.']] },
] satisfies Parameters<typeof searchHelp>[0];

const found = (query: string) =>
  searchHelp(TOPICS, query).flatMap(({ entries }) => entries.map(([question]) => question));

test.each([
  ['', ['Upload a file', 'Delete a file', 'Reset your password']],
  ['  PASSWORD ', ['Reset your password']],
  ['How do I reset my password?', ['Reset your password']],
  ['uploading files', ['Upload a file']],
  ['exams deleted', ['Delete a file']],
  ['account', ['Reset your password']],
  ['upload password', []],
  ['(.*zebra', []],
])('searching for "%s"', (query, questions) => {
  expect(found(query)).toEqual(questions);
});
