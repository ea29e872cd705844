import { pageText } from '@core/materials/document';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { blocksOf, read, textsOf } from '../../../../tests/support/files/read';

describe('reading a text file', () => {
  const text = 'Un café vaut 2 €.\nC’est tout.\n\nFin.';
  const utf16 = (source: string) => Buffer.from(source, 'utf16le');

  it.each([
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', utf16(`\ufeff${text}`)],
    ['UTF-16 BE', utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', Buffer.from(text.replace('€', '\x80').replace('’', '\x92'), 'latin1')],
    ['Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['old Mac line ends', Buffer.from(text.replaceAll('\n', '\r'))],
  ])('takes %s', async (_, file) => {
    expect(await textsOf(file)).toEqual(['Un café vaut 2 €.\nC’est tout.', 'Fin.']);
  });

  it.each([
    ['GIFT', '// unit 1\n::Q1:: What is **2** \\= `x`? {\n=two # yes\n~three\n# Well done\n}'],
    ['Aiken', '# Quiz\nWhat is 2*3*4?\nA. **24**\nB)  _9_\nANSWER: A'],
  ])('leaves %s markup as it is', async (_, source) => {
    expect((await read(source)).pages.map(pageText)).toEqual([source]);
  });

  it.each([
    [
      'windows-1250',
      'Sněžka je nejvyšší hora v Čechách a její vrchol leží přímo na hranici s Polskem.',
    ],
    ['windows-1250', 'Wisła jest najdłuższą rzeką w Polsce i płynie przez Kraków oraz Warszawę.'],
    ['windows-1250', 'The ninth symphony of Dvořák was written while he was living in New York.'],
    ['windows-1254', 'Ağrı Dağı Türkiye’nin en yüksek dağıdır ve ülkenin doğusunda yer alır.'],
    ['windows-1254', 'Işık hızı'],
    ['windows-1250', 'Uwaga: duży element'],
    ['windows-1251', 'Волга впадает в Каспийское море и является самой длинной рекой Европы.'],
    ['windows-1252', 'La rivière traverse la forêt et se jette dans la mer près de la ville.'],
    ['utf-16le', 'Sněžka has no byte order mark.'],
  ])('reads %s rightly or refuses it with the cause: %s', async (encoding, source) => {
    const outcome = await textsOf(iconv.encode(source, encoding)).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/encoding.*UTF-8/);
    else expect(outcome).toEqual([source]);
  });

  it.each([
    [
      'windows-1250',
      'Sněžka je nejvyšší hora v Čechách a její vrchol leží přímo na hranici s Polskem. ',
    ],
    [
      'windows-1254',
      'Ağrı Dağı ülkenin en yüksek dağıdır ve bir çok insan için önemli olan bir yerdir. ',
    ],
    ['windows-1252', 'La rivière traverse la forêt et se jette dans la mer près de la ville. '],
  ])('reads a page of %s', async (encoding, sentence) => {
    const page = sentence.repeat(20).trim();
    expect(await textsOf(iconv.encode(page, encoding))).toEqual([page]);
  });

  it('reads the entities, tags and footnotes of Markdown, and keeps what only looks like markup', async () => {
    const source = [
      '# Acids',
      'pH &le; 7 for H<sub>3</sub>O<sup>+</sup>[^a], ~~never~~ in <b>water</b>.',
      'A List<String> or <script> gives 2*3*4 and x**2 + y**2 in __init__(self), or \\(a_1*b_1*c\\).',
      '[^a]: The hydronium ion.',
    ].join('\n\n');
    expect((await blocksOf(source)).slice(1).map(({ kind, text }) => [kind, text])).toEqual([
      ['paragraph', 'pH ≤ 7 for H₃O⁺, in water.'],
      [
        'paragraph',
        'A List<String> or <script> gives 2*3*4 and x**2 + y**2 in __init__(self), or \\(a_1*b_1*c\\).',
      ],
      ['note', 'The hydronium ion.'],
    ]);
  });

  it("reads definition lists, and hides kramdown's attributes but not a format string", async () => {
    const source = [
      '<div markdown="1">\n### Glossary\n{: #terms .wide}',
      'A **weir**{: data-type="term"} is low. Print it with {:.2f} or `{: .wide}`.',
      'levee\n: a raised bank\n^',
      '</div>',
    ].join('\n\n');
    expect((await blocksOf(source)).map(({ text, bold }) => [text, bold])).toEqual([
      ['Glossary', undefined],
      ['A weir is low. Print it with {:.2f} or {: .wide}.', ['weir']],
      ['levee: a raised bank', ['levee']],
    ]);
  });

  it('reads on after a table in HTML that has a blank line in it', async () => {
    const source =
      '# Rivers\n\n<table>\n    <tr><td>Nile</td><td>long</td></tr>\n\n    </table>\n\nRivers wear rock away.';
    expect((await blocksOf(source)).at(-1)?.text).toBe('Rivers wear rock away.');
  });

  it('reads a Markdown paper with its numbers as typed', async () => {
    const source =
      '## Quiz\n\n4. **Which is a base?**\na) lemon\nb) soap\n\nANSWER: B\n\n9. Next\n9. Again';
    expect((await read(source)).pages.map(pageText)).toEqual([
      'Quiz\n4. Which is a base?\na) lemon\nb) soap\nANSWER: B\n9. Next\n9. Again',
    ]);
  });

  it('recognises Markdown by its content', async () => {
    const source = [
      '--- \ntitle: Waves\n--- \n## Waves',
      'A **crest** is the *top* of a [wave](https://example.org), $a_1 * b_2$ or `x**2`.',
      '1. Wind\n   - fetch\nb) Tide',
      '| Kind | Cause |\n|---|---|\n| Swell | storms |',
      '```py\n# not a heading\n\n  go()\n```',
    ].join('\n\n');
    expect(await blocksOf(source)).toEqual([
      { kind: 'heading', text: 'Waves', level: 2 },
      {
        kind: 'paragraph',
        text: 'A crest is the top of a wave, $a_1 * b_2$ or x**2.',
        bold: ['crest'],
        italic: ['top'],
      },
      { kind: 'list-item', text: 'Wind', level: 1, label: '1.' },
      { kind: 'list-item', text: 'fetch', level: 2 },
      { kind: 'list-item', text: 'Tide', level: 1, label: 'b)' },
      { kind: 'table-row', text: 'Kind | Cause', cells: ['Kind', 'Cause'], header: true },
      { kind: 'table-row', text: 'Swell | storms', cells: ['Swell', 'storms'] },
      { kind: 'code', text: '# not a heading\n\n  go()' },
    ]);
  });

  it('cuts a long text into sections of a modest size, and loses no word', async () => {
    const separator = fc.constantFrom(' ', '. ', '\n', '\n\n');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.lorem({ maxCount: 1 }), separator), { minLength: 1, maxLength: 30 }),
        async (pairs) => {
          const source = `Notes ${pairs
            .map(([word, after]) => `${word}xyzq${after}`)
            .join('')
            .repeat(200)}`;
          const pages = (await read(source)).pages.map(pageText);
          expect(pages.join(' ').split(/\s+/)).toEqual(source.trim().split(/\s+/));
          expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(8000);
        },
      ),
      { numRuns: 20 },
    );
  });
});
