/** Each kind of formatting that changes what a text says, in each format that can hold it. */
import { blockText, UNREAD_FORMULA } from '@core/materials/document';
import { describe, expect, it } from 'vitest';
import { docxFromXml, paragraph, run } from '../../../tests/support/files/docx';
import { makeDoc } from '../../../tests/support/files/legacy-office';
import { makeEpub, makeHtml, makeRtf } from '../../../tests/support/files/markup';
import { makeOdf, textStyle } from '../../../tests/support/files/open-document';
import { makePptx, shape, slideParagraph } from '../../../tests/support/files/pptx';
import { blocksOf, textsOf } from '../../../tests/support/files/read';
import { makeXlsx } from '../../../tests/support/files/xlsx';
import { readFile } from './read-file';

const raw = String.raw;
type Pieces = [before: string, styled: string, after: string];

/** One sentence whose middle has a style, given in each format's own terms. */
const FORMATS = {
  docx: ([a, b, c]: Pieces, style: string) =>
    docxFromXml(`<w:p>${run(a)}${run(b, style)}${run(c)}</w:p>`),
  doc: (pieces: Pieces, style: string) =>
    makeDoc([['plain', pieces.join('**')]], { marked: [...Buffer.from(style, 'hex')] }),
  rtf: ([a, b, c]: Pieces, style: string) => makeRtf(`${a}{${style} ${b}}${c}`),
  odt: ([a, b, c]: Pieces, style: string) =>
    makeOdf(
      'text',
      `<text:p>${a}<text:span text:style-name="T">${b.replaceAll(' ', '<text:s/>')}</text:span>${c}</text:p>`,
      { styles: textStyle('T', style) },
    ),
  html: ([a, b, c]: Pieces, style: string) =>
    makeHtml(`<p>${a}<span class="c1">${b.replaceAll(' ', '&nbsp;')}</span>${c}`, `.c1{${style}}`),
  epub: ([a, b, c]: Pieces, style: string) =>
    makeEpub([`<link rel="stylesheet" href="a.css"/><p>${a}<span class="c1">${b}</span>${c}</p>`], {
      'book/a.css': `span.c1 {${style}}`,
    }),
  pptx: (pieces: Pieces, style: string) =>
    makePptx([
      { shapes: [shape([slideParagraph(pieces.join('**')).replace('<a:rPr b="1"/>', style)])] },
    ]),
};

function inFormats(pieces: Pieces, styles: Partial<Record<keyof typeof FORMATS, string>>) {
  return Object.entries(styles).map(
    ([format, style]) => [format, FORMATS[format as keyof typeof FORMATS](pieces, style)] as const,
  );
}

const UNDERLINED = {
  docx: '<w:u w:val="single"/>',
  doc: '3e2a01',
  rtf: raw`\ul`,
  odt: 'style:text-underline-style="solid"',
  html: 'text-decoration:underline',
  pptx: '<a:rPr u="sng"/>',
};

it.each(
  inFormats(['A cell is 20 ', 'm', 'm wide.'], {
    docx: '<w:rFonts w:ascii="Symbol"/>',
    rtf: raw`\f1`,
    odt: 'style:font-name="Symbol1"',
    html: 'font-family:"Symbol"',
    pptx: '<a:rPr><a:latin typeface="Symbol"/></a:rPr>',
  }),
)('reads a letter in the Symbol font as Greek: %s', async (_, file) => {
  expect(await textsOf(file)).toEqual(['A cell is 20 μm wide.']);
});

it('leaves letters alone in a font that only has "Symbol" in its name', async () => {
  expect(
    await textsOf(FORMATS.docx(['Take 5 ', 'mg', '.'], '<w:rFonts w:ascii="Segoe UI Symbol"/>')),
  ).toEqual(['Take 5 mg.']);
});

it.each([
  [
    'docx',
    docxFromXml(
      `<w:p>${run('AB ')}<w:r><w:sym w:font="Symbol" w:char="F040"/></w:r>${run(' CD')}</w:p>`,
    ),
  ],
  ['rtf', makeRtf(raw`AB {\field{\*\fldinst SYMBOL 64 \\f "Symbol" \\s 12}{\fldrslt}} CD`)],
])('reads a sign from Insert > Symbol: %s', async (_, file) => {
  expect(await textsOf(file)).toEqual(['AB ≅ CD']);
});

it.each(
  inFormats(['A byte has 2', '8', ' values.'], {
    docx: '<w:position w:val="6"/>',
    doc: '45480600',
    rtf: raw`\up6`,
    odt: 'style:text-position="30% 100%"',
    html: 'vertical-align:super',
    epub: 'vertical-align: super',
  }),
)('keeps a raised exponent apart from its number: %s', async (_, file) => {
  expect(await textsOf(file)).toEqual(['A byte has 2⁸ values.']);
});

it.each(
  inFormats(['Spiders have ', 'six', ' eight legs.'], {
    docx: '<w:dstrike/>',
    doc: '370801',
    rtf: raw`\strike`,
    odt: 'style:text-line-through-style="solid"',
    html: 'text-decoration:line-through',
    pptx: '<a:rPr strike="sngStrike"/>',
  }),
)('leaves out struck text: %s', async (_, file) => {
  expect(await textsOf(file)).toEqual(['Spiders have eight legs.']);
});

it.each(inFormats(['Bees make ', '     ', ' from nectar.'], UNDERLINED))(
  'keeps a blank: %s',
  async (_, file) => {
    expect(await textsOf(file)).toEqual(['Bees make _____ from nectar.']);
  },
);

it.each(
  inFormats(['This ridge is a ', 'moraine', ' of the last ice age.'], {
    docx: '<w:i/>',
    doc: '360801',
    rtf: raw`\i`,
    odt: 'fo:font-style="italic"',
    html: 'font-style:italic',
    pptx: '<a:rPr i="1"/>',
  }),
)('says which words are in italics: %s', async (_, file) => {
  expect(await blocksOf(file)).toMatchObject([{ italic: ['moraine'] }]);
});

it('takes no whole paragraph, long quotation or letter in italics for a term', async () => {
  const blocks = await blocksOf(
    makeHtml(`<p><i>Ice in retreat.</i><p>Let <i>x</i> be the depth of the <em>firn</em>.
      <p>She wrote: <i>the ice had left the valley long before the first shepherds came to it</i>`),
  );
  expect(blocks.map((block) => block.italic)).toEqual([undefined, ['firn'], undefined]);
});

it.each([
  ...inFormats(['The  owl ', 'hunts', ' at night.'], UNDERLINED).map(
    (each) => ['underline', ...each] as const,
  ),
  ...inFormats(['The  owl ', 'hunts', ' at night.'], {
    docx: '<w:highlight w:val="yellow"/>',
    doc: '0c2a07',
    rtf: raw`\highlight2`,
    odt: 'fo:background-color="#ffff00"',
    html: 'background-color:#ff0',
  }).map((each) => ['highlight', ...each] as const),
  ...inFormats(['The  owl ', 'hunts', ' at night.'], {
    docx: '<w:color w:val="C00000"/>',
    doc: '422a06',
    rtf: raw`\cf1`,
    odt: 'fo:color="#c00000"',
    html: 'color:rgb(192, 0, 0)',
  }).map((each) => ['colour', ...each] as const),
])('says where the %s is: %s', async (style, _, file) => {
  expect(await blocksOf(file)).toMatchObject([
    { text: 'The owl hunts at night.', marks: [{ style, start: 8, end: 13 }] },
  ]);
});

it.each([
  [
    'docx',
    docxFromXml(
      raw`<w:p>${run('Add ')}<w:r><w:fldChar/><w:instrText> E</w:instrText></w:r><w:r><w:instrText>Q \f(1,2)</w:instrText><w:fldChar/></w:r>${run(' to 3.')}</w:p>`,
    ),
  ],
  [
    'docx, in short',
    docxFromXml(raw`<w:p>${run('Add ')}<w:fldSimple w:instr="eq \r(2)"/>${run(' to 3.')}</w:p>`),
  ],
  ['doc', makeDoc([['plain', 'Add \x13 EQ \\f(1,2)\x15 to 3.']])],
  ['rtf', makeRtf(raw`Add {\field{\*\fldinst {EQ \\f(1,2)}}{\fldrslt}} to 3.`)],
])('marks the formula of an EQ field as unread: %s', async (_, file) => {
  expect(await textsOf(file)).toEqual([`Add ${UNREAD_FORMULA} to 3.`]);
});

it('keeps the bold of an option that is only a number', async () => {
  expect(await blocksOf(docxFromXml(paragraph('B. **8**')))).toMatchObject([
    { label: 'B.', bold: ['8'] },
  ]);
});

describe('a numbered item that a tracked change removed', () => {
  const numbering =
    '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1)"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>';
  const listed = '<w:numPr><w:numId w:val="1"/></w:numPr>';
  const moved = `<w:p><w:pPr>${listed}<w:rPr><w:moveFrom/></w:rPr></w:pPr><w:moveFrom>${run('elm')}</w:moveFrom></w:p>`;
  const lists = raw`{\*\listtable{\list{\listlevel\levelnfc4\levelstartat1{\leveltext\'02\'00);}}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}`;
  const item = (text: string) => `<text:list-item><text:p>${text}</text:p></text:list-item>`;

  it.each([
    [
      'docx',
      docxFromXml(paragraph('oak', listed) + moved + paragraph('ash', listed), { numbering }),
    ],
    [
      'doc',
      makeDoc(
        [
          ['numbered', 'oak'],
          ['numbered', '**elm'],
          ['numbered', '**ash'],
        ],
        { marked: [0x00, 0x08, 1] },
      ),
    ],
    [
      'rtf',
      makeRtf(
        raw`${lists}\ls1{\listtext a)\tab}oak\par{\listtext b)\tab}{\deleted elm\par}{\listtext c)\tab}ash\par`,
      ),
    ],
    [
      'odt',
      makeOdf(
        'text',
        `<text:tracked-changes><text:deletion><text:list>${item('elm')}</text:list></text:deletion></text:tracked-changes><text:list text:style-name="L">${item('oak')}${item('ash')}</text:list>`,
        {
          styles:
            '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="a" style:num-suffix=")"/></text:list-style>',
        },
      ),
    ],
    ['html', makeHtml('<ol type="a"><li>oak<li hidden>elm<li>ash</ol>')],
  ])('takes no number: %s', async (_, file) => {
    expect((await blocksOf(file)).map(blockText).join().replaceAll('.', ')')).toBe('a) oak,b) ash');
  });
});

describe('merged cells', () => {
  type Cell = (text: string, merge?: 'across' | 'down') => string;
  const grid = (cell: Cell, row: (cells: string) => string, covered = '', below = covered) =>
    row(cell('Bird') + cell('Flies') + cell('Swims')) +
    row(cell('Duck', 'down') + cell('yes', 'across') + covered) +
    row(below + cell('far') + cell('well'));
  const word: Cell = (text, merge) =>
    `<w:tc><w:tcPr>${merge === 'across' ? '<w:gridSpan w:val="2"/>' : merge ? '<w:vMerge w:val="restart"/>' : ''}</w:tcPr>${paragraph(text)}</w:tc>`;
  const spanned = (merge: string | undefined, across: string, down: string) =>
    merge ? `${merge === 'across' ? across : down}="2"` : '';

  it.each([
    [
      'docx',
      docxFromXml(
        `<w:tbl>${grid(word, (cells) => `<w:tr>${cells}</w:tr>`, '', '<w:tc><w:tcPr><w:vMerge/></w:tcPr></w:tc>')}</w:tbl>`,
      ),
    ],
    [
      'html',
      makeHtml(
        `<table>${grid(
          (text, merge) => `<td ${spanned(merge, 'colspan', 'rowspan')}>${text}`,
          (cells) => `<tr>${cells}`,
        )}</table>`,
      ),
    ],
    [
      'odt',
      makeOdf(
        'text',
        `<table:table>${grid(
          (text, merge) =>
            `<table:table-cell ${spanned(merge, 'table:number-columns-spanned', 'table:number-rows-spanned')}><text:p>${text}</text:p></table:table-cell>`,
          (cells) => `<table:table-row>${cells}</table:table-row>`,
          '<table:covered-table-cell/>',
        )}</table:table>`,
      ),
    ],
    [
      'pptx',
      makePptx([
        {
          shapes: [
            `<p:graphicFrame>${grid(
              (text, merge) =>
                `<a:tc ${spanned(merge, 'gridSpan', 'rowSpan')}>${slideParagraph(text)}</a:tc>`,
              (cells) => `<a:tr>${cells}</a:tr>`,
              '<a:tc hMerge="1"/>',
              '<a:tc vMerge="1"/>',
            )}</p:graphicFrame>`,
          ],
        },
      ]),
    ],
    [
      'rtf',
      makeRtf(
        raw`\intbl\trowd\cellx900\cellx1800\cellx2700 Bird\cell Flies\cell Swims\cell\row\trowd\clvmgf\cellx900\cellx2700 Duck\cell yes\cell\row\trowd\clvmrg\cellx900\cellx1800\cellx2700\cell far\cell well\cell\row`,
      ),
    ],
  ])('stay under their headings: %s', async (_, file) => {
    expect(await textsOf(file)).toEqual([
      'Bird | Flies | Swims',
      'Duck | yes | yes',
      'Duck | far | well',
    ]);
  });
});

describe("a dash in a table's cell", () => {
  const values = ['Ice', '-', '–', '−', '', '- 5 °C', '– ve'];
  const cells = (cell: (text: string) => string) => values.map(cell).join('');
  const html = `<table><tr>${cells((text) => `<td>${text}</td>`)}</tr></table>`;
  const odf = `<table:table><table:table-row>${cells((text) => `<table:table-cell><text:p>${text}</text:p><text:p/></table:table-cell>`)}</table:table-row></table:table>`;
  const escaped = (text: string) => text.replace(/[–−]/, (dash) => `\\u${dash.charCodeAt(0)}?`);

  it.each([
    [
      'docx',
      docxFromXml(
        `<w:tbl><w:tr>${cells((text) => `<w:tc>${paragraph(text)}</w:tc>`)}</w:tr></w:tbl>`,
      ),
    ],
    ['rtf', makeRtf(raw`\trowd\intbl ${cells((text) => raw`${escaped(text)}\cell `)}\row`)],
    ['odt', makeOdf('text', odf)],
    ['odp', makeOdf('presentation', `<draw:page><draw:frame>${odf}</draw:frame></draw:page>`)],
    ['html', makeHtml(html)],
    ['epub', makeEpub([html])],
    ['markdown', `|${cells((text) => ` ${text} |`)}\n|${cells(() => '---|')}`],
    ['xlsx', makeXlsx([values])],
  ])('is its value or its sign: %s', async (_, file) => {
    expect(await blocksOf(file)).toMatchObject([{ cells: values }]);
  });

  it('is still a bullet where the cell holds a list', async () => {
    expect(await blocksOf(makeHtml('<table><tr><td><p>- oak<p>- ash</table>'))).toMatchObject([
      { kind: 'list-item', text: 'oak' },
      { kind: 'list-item', text: 'ash' },
    ]);
  });
});

describe('a picture', () => {
  const png = Buffer.from('89504e470d0a1a0a00', 'hex');
  const drawing = '<w:r><w:drawing><a:blip r:embed="rId3"/></w:drawing></w:r>';
  const image = `<img src="data:image/png;base64,${png.toString('base64')}">`;
  const frame = '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>';
  const pict = raw`{\pict\pngblip ${png.toString('hex')}}`;

  it.each([
    [
      'docx',
      docxFromXml(`<w:p>${run('Name ')}${drawing}${run(' here.')}</w:p><w:p>${drawing}</w:p>`, {
        picture: png,
      }),
    ],
    [
      'odt',
      makeOdf('text', `<text:p>Name ${frame} here.</text:p><text:p>${frame}</text:p>`, {
        parts: { 'Pictures/a.png': png },
      }),
    ],
    ['rtf', makeRtf(raw`Name ${pict} here.\par ${pict}\par`)],
    ['html', Buffer.from(makeHtml(`<p>Name ${image} here.<p>${image}`))],
  ])(
    'is marked within a sentence, and comes with its block when asked for: %s',
    async (_, file) => {
      expect(await blocksOf(file)).toEqual([{ kind: 'paragraph', text: 'Name [picture] here.' }]);
      const pictures = [{ mediaType: 'image/png', base64: png.toString('base64') }];
      const { pages } = await readFile(file, { model: null, withPictures: true });
      expect(pages[0]!.blocks).toMatchObject([
        { text: 'Name [picture] here.', pictures },
        { text: '', pictures },
      ]);
    },
  );

  it('of a formula from Equation Editor is marked as unread', async () => {
    const object = '<w:r><w:object><o:OLEObject ProgID="Equation.3"/></w:object></w:r>';
    expect(await textsOf(docxFromXml(`<w:p>${run('Simplify')}${object}</w:p>`))).toEqual([
      `Simplify ${UNREAD_FORMULA}`,
    ]);
  });
});
