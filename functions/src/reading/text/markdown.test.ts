import { blockText } from '@core/materials/document';
import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../../tests/support/files/read';

const bodyOf = async (source: string) => (await blocksOf(`# Rivers\n\n${source}\n`)).slice(1);
const linesOf = async (source: string) => (await bodyOf(source)).map(blockText);

describe('Markdown within a line', () => {
  it.each([
    ['A [low *dam*]{.smallcaps #dam} and a [gate](a.html){.wide}.', 'A low dam and a gate.'],
    [
      'Q~0~ of C~6~H~12~ is 10^-3^ m^2^, with Ca^2+^ and ^14^C.',
      'Q₀ of C₆H₁₂ is 10⁻³ m², with Ca²⁺ and ¹⁴C.',
    ],
    ['An S~N~2 step.', 'An S_N2 step.'],
    ['Silt\\index{silt!fine} sinks.', 'Silt sinks.'],
    [
      'See Figure \\@ref(fig:bed), @tbl-flow and [](#fig:bank).',
      'See Figure [link], [link] and [link].',
    ],
    ['Silt sinks [see @moss1999, p. 3; -@reed].', 'Silt sinks (see Moss 1999, p. 3; reed).'],
    ['{cite:t}`moss1999` says so {cite:p}`reed2001,fern`.', 'Moss 1999 says so (Reed 2001; fern).'],
    [
      'In {ref}`the delta <sec-delta>`, {math}`v_1` is 2 m{sup}`3`.',
      'In the delta, \\(v_1\\) is 2 m³.',
    ],
    ['It is 10`<sup>`{=html}3`</sup>`{=html} m.', 'It is 10³ m.'],
    ['See [\\[map\\]](#a), **then** [\\[key\\]](#b).', 'See [map], then [key].'],
    ['<q>Let <math><msup><mi>x</mi><mn>2</mn></msup></math> grow.</q>', 'Let x² grow.'],
  ])('reads %s', async (source, text) => {
    expect(await linesOf(source)).toEqual([text]);
  });

  it.each([
    'It takes ~5 to ~10 days, or 5~10~15, or A~Z,a~z.',
    'Compare 2^n and 3^m, x^2+y^2, a^b^c, 2^n-2^(n-1) and 2^3+2^-1 ^_^.',
    'The set {x=1} or {-} or [a, b]{2} or {.5}.',
    'Write to [me@example.org] or @Override.',
    '::: mind this :::',
  ])('keeps %s as typed', async (source) => {
    expect(await linesOf(source)).toEqual([source]);
  });

  it('takes terms for bold, but not the entries of an index', async () => {
    const source = 'A {term}`weir` on the **Nile**{: data-type="term" .no-emphasis} is **low**.';
    expect((await bodyOf(source))[0]?.bold).toEqual(['weir', 'low']);
  });

  it.each(['^[In *spring*.]', '[In *spring*.]{.aside}'])('makes a note of %s', async (note) => {
    expect(await bodyOf(`Rivers flood${note} and recede.`)).toEqual([
      { kind: 'paragraph', text: 'Rivers flood and recede.' },
      { kind: 'note', text: 'In spring.', italic: ['spring'] },
    ]);
  });
});

describe('Markdown blocks', () => {
  it.each([
    [
      '## Floods {#floods .unnumbered}\n\n(sec:silt)=\n## Silt {-}\n\n## Set {a, b}',
      ['Floods', 'Silt', 'Set {a, b}'],
    ],
    ['1. Contents\n{:toc}\n\nRivers rise.\n\n\\newpage', ['Rivers rise.']],
    ['1. oak\n2. ash\n{: type="A"}', ['A. oak', 'B. ash']],
    ['<div markdown="1">\nOne.\n</div>\n*Two*.\n\n<cnx-pi>class="end"</cnx-pi>', ['One.', 'Two.']],
    ['\\begin{equation}\n- a_1 * b_1\n(\\#eq:one)\n\\end{equation}', ['\\[- a_1 * b_1\\]']],
    ['$$\na\n=\n- b\n$$ {#eq-one}', ['$$ a = - b $$']],
    ["```{r bed, echo=FALSE, fig.cap='The river\\'s bed.'}\nplot(x)\n```", ["The river's bed."]],
    ['```{toctree}\nfloods\n```\n\n```{math}\n:label: one\na_1\n```', ['$$ a_1 $$']],
  ])('reads %j', async (source, lines) => {
    expect(await linesOf(source)).toEqual(lines);
  });

  it.each([
    '::: {.callout-note title="Floods"}\nRivers *rise*.\n:::',
    ':::: wide\n::: tip Floods\nRivers *rise*.\n:::\n::::',
    '```{admonition} Floods\n:class: tip\nRivers *rise*.\n```',
    '````{note}\nFloods\n```{figure} bed.png\n:width: 50%\n\nRivers *rise*.\n```\n````',
  ])('reads %j as prose', async (source) => {
    expect(await bodyOf(source)).toEqual([
      { kind: 'paragraph', text: 'Floods' },
      { kind: 'paragraph', text: 'Rivers rise.', italic: ['rise'] },
    ]);
  });

  it.each([
    ['```{r}\nx^2^\n```', 'x^2^'],
    [':::{code-block} c\n:linenos:\n*a* = 1\n:::', '*a* = 1'],
    ['````md\n```{note}\n::: a\n:::\n```\n````', '```{note}\n::: a\n:::\n```'],
  ])('reads %j as code', async (source, text) => {
    expect(await bodyOf(source)).toEqual([{ kind: 'code', text }]);
  });

  it('joins wrapped prose, and keeps lines that were ended on purpose', async () => {
    const long = 'a river that leaves the hills slows down and drops much';
    expect(await linesOf(`So ${long}\nof its silt near\nCairo.`)).toEqual([
      `So ${long} of its silt near Cairo.`,
    ]);
    for (const typed of [`${long}\ndeltas form`, `fan: ${long}\ndelta: its mouth.`])
      expect(await linesOf(typed)).toEqual([typed]);
  });
});
