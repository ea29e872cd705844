import { blockText, pageText } from '@core/materials/document';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { makeEpub, makeHtml, makeRtf } from '../../../tests/support/files/markup';
import { zipParts } from '../../../tests/support/files/office-zip';
import { makeOdf } from '../../../tests/support/files/open-document';
import { blocksOf, read, textsOf } from '../../../tests/support/files/read';
import { makeXlsx } from '../../../tests/support/files/xlsx';

const outline = async (file: Uint8Array | string) =>
  (await blocksOf(file)).map((block) => `${block.kind}${block.level ?? ''} ${blockText(block)}`);

it('reads the content of a web page, and not the site around it', async () => {
  const page =
    makeHtml(`<nav>Home</nav><div>Cookies?</div><main><h2>Moths</h2><script>track()</script>
    <p>They fly\n at night.<ol start="3"><li><p>Egg</p><ul><li>tiny</ul><li>Larva</ol><pre>\nif (a &lt; b)\n  go();</pre></main>`);
  expect(await outline(page)).toEqual([
    'heading2 Moths',
    'paragraph They fly at night.',
    'list-item1 3. Egg',
    'list-item2 tiny',
    'list-item1 4. Larva',
    'code if (a < b)\n  go();',
  ]);
});

it('decodes a web page and an RTF file as they declare', async () => {
  expect(
    await textsOf(iconv.encode('<meta charset="windows-1254"><p>Işık', 'windows-1254')),
  ).toEqual(['Işık']);
  expect(
    await textsOf(makeRtf(String.raw`{\f2 \'f8eka} \'f8 \u8804\'3d\u-10179?\u-8704?`)),
  ).toEqual(['řeka ø ≤😀']);
  expect(await textsOf(String.raw`{\rtf1\ansi caf\'e9 in Plzeň}`)).toEqual(['café in Plzeň']);
});

it("reads an e-book's chapters in its own order", async () => {
  const document = await read(makeEpub(['<h1>Egg</h1>', '<h1>Larva</h1><p>It eats.</p>']));
  expect([document.format, document.pages.map(pageText)]).toEqual([
    'epub',
    ['Egg\nLarva\nIt eats.'],
  ]);
});

it("keeps an ODT's pages, and its footnotes apart", async () => {
  const note =
    '<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Or pupa.</text:p></text:note-body></text:note>';
  const body = `<text:h text:outline-level="2">Moths</text:h><text:p><text:soft-page-break/>A cocoon${note}.</text:p>`;
  const document = await read(
    makeOdf('text', body, { parts: { 'meta.xml': '<m><document-statistic page-count="2"/></m>' } }),
  );
  expect([document.unit, document.pages.map(pageText)]).toEqual([
    'page',
    ['Moths', 'A cocoon.\nOr pupa.'],
  ]);
});

it('reads question banks into plain pages', async () => {
  const moodle =
    '<?xml version="1.0"?><!-- export --><quiz><question><questiontext><text><![CDATA[<p>Is 2 &lt; 3?</p>]]></text></questiontext><answer><text>a &lt; b</text></answer></question></quiz>';
  expect(await textsOf(moodle)).toEqual(['Is 2 < 3?', 'a < b']);
  const qti =
    '<questestinterop><item><mattext texttype="text/html">&lt;p&gt;Why?&lt;/p&gt;</mattext></item></questestinterop>';
  expect(await textsOf(zipParts({ 'imsmanifest.xml': '<manifest/>', 'q/q.xml': qti }))).toEqual([
    'Why?',
  ]);
  expect(await textsOf(makeXlsx([['Sum?', 0.1 + 0.2]]))).toEqual(['Sum? | 0.3']);
});

it('keeps every bold term of one very long paragraph', async () => {
  const terms = Array.from({ length: 3000 }, (_, n) => `term ${n}`);
  const page = makeHtml(terms.map((term) => `<b>${term}</b> is a word in the list.`).join('<br>'));
  expect((await blocksOf(page)).flatMap((block) => block.bold)).toEqual(terms);
});

it('joins lines that were cut short, but not into one endless paragraph', async () => {
  const lines = Array<string>(300).fill('the cell keeps its ions apart from the water and');
  const texts = await textsOf(makeRtf(lines.join(String.raw`\par `)));
  expect([texts.length, texts.join(' ')]).toEqual([4, lines.join(' ')]);
});

it.each(['\t', ',', ';'])('keeps a dash that opens a row divided by %j', async (separator) => {
  const table = 'Change|Ion\n-|Na\n- 5|Cl'.replaceAll('|', separator);
  expect(await outline(`${table}\n\nSalts, for one:\n-\tsoda, potash`)).toEqual([
    `paragraph ${table}`,
    'paragraph Salts, for one:',
    'list-item1 soda, potash',
  ]);
});

it("keeps an option's minus on a bank's page", async () => {
  const bank = '<quiz><question><answer><text>&lt;p>- 5&lt;/p></text></answer></question></quiz>';
  expect(await textsOf(bank)).toEqual(['- 5']);
});
