import { blockText } from '@core/materials/document';
import { expect, it } from 'vitest';
import { makeOdf, textStyle } from '../../../../tests/support/files/open-document';
import { blocksOf, textsOf } from '../../../../tests/support/files/read';

const p = (text: string) => `<text:p>${text}</text:p>`;
const item = (content: string, more = '') => `<text:list-item ${more}>${content}</text:list-item>`;
const list = (style: string, items: string) =>
  `<text:list text:style-name="${style}">${items}</text:list>`;
const listStyle = (name: string, ...formats: string[]) =>
  `<text:list-style style:name="${name}">${formats
    .map(
      (format, at) =>
        `<text:list-level-style-number text:level="${at + 1}" style:num-format="${format}" style:num-suffix="."/>`,
    )
    .join('')}</text:list-style>`;
const styles = listStyle('L1', '1', 'a') + listStyle('L2', '1', 'a') + listStyle('L3', 'I');
const lines = async (file: Uint8Array) => (await blocksOf(file)).map(blockText);

it("counts on through a slide's text box, until the way of numbering changes", async () => {
  const option = (text: string) => list('L2', item(list('L2', item(p(text)))));
  const box = (content: string) => `<draw:frame svg:y="9cm">${content}</draw:frame>`;
  const first = list('L1', item(p('Tree?'))) + option('oak') + option('ash');
  const second = list('L2', item(p('Bird?'))) + option('owl') + list('L3', item(p('End')));
  const page = `<draw:page>${box(first + second)}</draw:page><draw:page>${box(list('L1', item(p('Fish?'))))}</draw:page>`;
  expect(await lines(makeOdf('presentation', page, { styles }))).toEqual([
    '1. Tree?',
    'a. oak',
    'b. ash',
    '2. Bird?',
    'a. owl',
    'I. End',
    '1. Fish?',
  ]);
});

it('numbers a text as Writer does after a deeper start, and where an item has its own style', async () => {
  const items =
    item(list('L1', item(p('oak')))) +
    item(p('Bird?')) +
    item(p('End'), 'text:style-override="L3"');
  expect(await lines(makeOdf('text', list('L1', items), { styles }))).toEqual([
    'a. oak',
    '2. Bird?',
    'III. End',
  ]);
});

it.each([
  ['-8% 58%', '101₂'],
  ['0% 58%', '1012'],
  ['-4% 100%', '1012'],
])('reads a digit at the position %s as %s', async (position, text) => {
  const file = makeOdf('text', p('101<text:span text:style-name="T">2</text:span>'), {
    styles: textStyle('T', `style:text-position="${position}"`),
  });
  expect(await textsOf(file)).toEqual([text]);
});

it('leaves out a hidden section', async () => {
  const body = `<text:section>${p('Shown.')}<text:section text:display="none">${p('Draft.')}</text:section></text:section>`;
  expect(await textsOf(makeOdf('text', body))).toEqual(['Shown.']);
});

it("reads a drawn shape's text, apart from the sentence that it is anchored in", async () => {
  const arrow = `<draw:connector svg:x1="3cm" svg:y1="9cm">${p('heat')}</draw:connector>`;
  expect(await textsOf(makeOdf('text', p(`Ice me${arrow}lts.`)))).toEqual(['Ice melts.', 'heat']);
  expect(await textsOf(makeOdf('presentation', `<draw:page>${arrow}</draw:page>`))).toEqual([
    'heat',
  ]);
});
