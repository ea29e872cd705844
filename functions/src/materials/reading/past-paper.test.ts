import { expect, it } from 'vitest';
import { CHAPTER_MARKDOWN } from '../../../../scripts/support/samples/chapter';
import { read } from '../../../../tests/support/files/read';
import { makeXlsx } from '../../../../tests/support/files/xlsx';
import { looksLikePastPaper } from './past-paper';

const PAPER = ['Ebro', 'Oder', 'Tagus']
  .map(
    (river, at) => `${at + 1}. Where does the ${river} end?\nA. In a sea\nB. In a lake\nAnswer: A`,
  )
  .join('\n\n');
const SECTIONS = ['Why do rivers bend?', 'What builds a delta?', 'How old is a gorge?']
  .map((title, at) => `${at + 1}. ${title}\n${'Water wears the outer bank away. '.repeat(60)}`)
  .join('\n\n');
const TABLE = [
  ['Question', 'Answer'],
  ['Where does the Ebro rise?', 'Cantabria'],
];

it.each([
  ['a typed paper', PAPER, true],
  ['a CSV file of questions', TABLE.join('\n'), true],
  ['a workbook of questions', makeXlsx(TABLE), true],
  ['a chapter that ends on questions', `${CHAPTER_MARKDOWN}\n\n${PAPER}`, false],
  ['a chapter whose numbered sections each ask something', SECTIONS, false],
  ['a glossary', 'delta - A low plain\nfjord - A drowned valley\nford - A shallow crossing', false],
])('tells whether %s is a past paper', async (_, file, isPaper) => {
  expect(await looksLikePastPaper(await read(file))).toBe(isPaper);
});
