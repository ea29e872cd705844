import { expect, it } from 'vitest';
import { makeHtml } from '../../../../tests/support/files/markup';
import { blocksOf, textsOf } from '../../../../tests/support/files/read';

const WEIR = '<span><a class="glossterm">weir</a><span class="glossdef">A low dam.</span></span>';

it.each(['', '.glossdef {display: none}'])(
  'puts a meaning after its paragraph, styled "%s"',
  async (css) => {
    expect(await blocksOf(makeHtml(`<p>A ${WEIR} slows the river.<p>Fish pass it.`, css))).toEqual([
      { kind: 'paragraph', text: 'A weir slows the river.', bold: ['weir'] },
      { kind: 'paragraph', text: 'weir: A low dam.', bold: ['weir'] },
      { kind: 'paragraph', text: 'Fish pass it.' },
    ]);
  },
);

it('keeps a list together with its introduction, and a cell to its value', async () => {
  const page = makeHtml(
    `<p>A ${WEIR} has:</p><ul><li>a crest<span class="footnote">Its top.</span><li>an apron</ul><table><tr><td>${WEIR}<td>stone</table>`,
  );
  expect(await textsOf(page)).toEqual([
    'A weir has:',
    'a crest',
    'an apron',
    'weir: A low dam.',
    'Its top.',
    'weir | stone',
    'weir: A low dam.',
  ]);
});

it.each([
  '<span class="footnote">In spring.</span>',
  '<label class="margin-toggle">⊕</label><span class="marginnote">In spring.</span>',
  '<span class="sidenote"><span class="sidenote-number">2</span> In spring.</span>',
  '<span class="column-margin">In spring.</span>',
  '<span role="tooltip" hidden>In spring.</span>',
  '<details class="ptx-footnote"><summary class="ptx-footnote__number">2</summary><div>In spring.</div></details>',
])('puts %s after its paragraph', async (note) => {
  expect(await blocksOf(makeHtml(`<div>Rivers flood${note} and recede.</div>`))).toEqual([
    { kind: 'paragraph', text: 'Rivers flood and recede.' },
    { kind: 'note', text: 'In spring.' },
  ]);
});

it.each([
  ['<em class="firstterm">weir</em>', ['weir']],
  ['<span data-type="term">weir</span>', ['weir']],
  ['<button class="glossary-term">weir</button>', ['weir']],
  ['<em class="terminology">weir</em>', ['weir']],
  ['<span class="xref std std-term">weir</span>', ['weir']],
  ['<strong data-type="term" class="no-emphasis">weir</strong>', undefined],
  ['<a class="footnote" href="#n1">weir</a>', undefined],
])('reads %s with %j in bold', async (term, bold) => {
  const blocks = await blocksOf(makeHtml(`<p>A ${term} is low.`));
  expect(blocks.map((block) => [block.kind, block.text, block.bold])).toEqual([
    ['paragraph', 'A weir is low.', bold],
  ]);
});

it.each([
  '<span class="screen-reader-text">(new tab)</span>',
  '<a href="#floods">¶</a>',
  '<a class="footnote" href="#n1"><sup class="footnote">[1]</sup></a>',
  '<div class="navbar"><a href="next.html">Onward</a></div>',
  '<div class="copyright"><p>Photo by the river trust</p></div>',
])('takes %s for no content', async (scrap) => {
  expect(await textsOf(makeHtml(`<div>Rivers flood.${scrap}</div>`))).toEqual(['Rivers flood.']);
});

it('parts a run-in title from its sentence', async () => {
  const page = makeHtml('<p><span data-type="title">Floods</span> Rivers rise.');
  expect(await textsOf(page)).toEqual(['Floods', 'Rivers rise.']);
});
