import { blockText } from '@core/materials/document';
import { expect, it } from 'vitest';
import { makeEpub, makeHtml } from '../../../../tests/support/files/markup';
import { blocksOf, textsOf } from '../../../../tests/support/files/read';

it.each([
  ['font-size: 0.58em; position: relative; top: -0.33em; vertical-align: baseline', '10³'],
  ['font-size: 0.58em; position: relative; top: 0.08em', '10₃'],
  ['font-size: 75%; vertical-align: top', '10³'],
  ['font-size: smaller; vertical-align: -20%', '10₃'],
  ['vertical-align: super !important', '10³'],
  ['font-size: 2em; vertical-align: top', '103'],
  ['font-size: 0.8em; top: 0', '103'],
])('reads a digit with "%s" as %s', async (rules, text) => {
  expect(await textsOf(makeHtml('<p>10<span class="s">3</span>', `.s {${rules}}`))).toEqual([text]);
});

it("keeps a link's words, and leaves out a note's number", async () => {
  const page = makeHtml(
    '<p>Call <a class="reference internal">sorted</a> first.<sup class="reference">[4]</sup>',
  );
  expect(await textsOf(page)).toEqual(['Call sorted first.']);
});

it('letters a list by any of its classes', async () => {
  const page = makeHtml(
    '<ol class="wide key"><li>oak<li>ash</ol>',
    '.key {list-style: upper-alpha}',
  );
  expect((await blocksOf(page)).map(blockText)).toEqual(['A. oak', 'B. ash']);
});

it('marks a drawing within a sentence, unless it is a decoration', async () => {
  const page = makeHtml(
    '<p>Add <svg><text>x</text></svg> to both <svg aria-hidden="true"></svg>sides.',
  );
  expect(await textsOf(page)).toEqual(['Add [picture] to both sides.']);
});

it("styles an e-book's chapter by the sheets that it links or imports, and no others", async () => {
  const chapter = (sheet: string) =>
    `<link rel="stylesheet" href="${sheet}"/><p>Take 10<span class="c1">3</span>.</p>`;
  const book = makeEpub([chapter('a.css'), chapter('b.css')], {
    'book/a.css': '@import url("more/c.css");',
    'book/b.css': '.c1 {font-style: italic}',
    'book/more/c.css': '@import "../a.css"; .c1 {vertical-align: super}',
  });
  expect(await textsOf(book)).toEqual(['Take 10³.', 'Take 103.']);
});

it.each([
  ['http://www.w3.org/1998/Math/MathML', 'Let x grow.'],
  ['http://www.xml-cml.org/schema', 'Let the value grow.'],
])('reads one side of a switch on %s', async (namespace, text) => {
  const choice = `<epub:switch><epub:case required-namespace="${namespace}"><math><mi>x</mi></math></epub:case><epub:default>the value</epub:default></epub:switch>`;
  expect(await textsOf(makeEpub([`<p>Let ${choice} grow.</p>`]))).toEqual([text]);
});

it('marks a formula that lacks a part, and reads the rest of the page', async () => {
  const page = '<html><p>The ion <math><msup><mn>2</mn></msup></math> is stable.</p></html>';
  expect(await textsOf(page)).toEqual(['The ion [formula not read] is stable.']);
});
