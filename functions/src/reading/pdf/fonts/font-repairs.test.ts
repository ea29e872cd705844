import { UNREAD_FORMULA } from '@core/materials/document';
import { describe, expect, it } from 'vitest';
import { repairerFor, tallSign } from './font-repairs';
import { describeFont } from './fonts';
import { markGarbledLines } from '../garbled-text';
import { calibriLigature, cambriaLigature, restoreLostLigatures } from './ligatures';
import { mathsCharacter } from './office-maths';

function restored(text: string, font: string) {
  const line = { left: 0, right: 1, y: 0, size: 1, text, spans: [{ text }] };
  restoreLostLigatures([{ width: 1, height: 1, lines: [line], slanted: [] }], [font]);
  return line.spans[0]!.text;
}

it('reads the "p" of a TeX symbol font as a root, and no other "p"', () => {
  expect(repairerFor('CMSY10')('p')).toBe('√');
  expect(repairerFor('CMMI10')('p')).toBe('p');
});

it("reads the tilde of the AMS's second font as Planck's constant", () => {
  expect(repairerFor('MSBM10')('~')).toBe('ℏ');
});

it("reads TeX's rarer signs and number sets, and leaves Fourier's plus", () => {
  expect(repairerFor('CMMI10')('}]')).toBe('℘♯');
  expect(repairerFor('MSBM10')('Z')).toBe('ℤ');
  expect(repairerFor('Fourier-Math-Symbols')('+t>')).toBe('+⊔>');
});

it.each([
  ['ABCDEF+Wingdings-Regular', 'à', 979, '→'],
  ['CIDFont+F4', '\uf0e0', 979, '→'],
  ['CIDFont+F4', '\uf0e8', 384, '('],
  ['Calibri', 'à', 979, 'à'],
])("tells Wingdings' arrow in %s from %j, %i wide", (name, unicode, width, text) => {
  const glyph = { unicode, originalCharCode: 33, width, isSpace: false, isInFont: true };
  expect(describeFont('f', { name }).characterOf(glyph).text).toBe(text);
});

it.each([
  ['\uf03d', 32, 548, '='],
  ['\uf077', 90, 686, 'ω'],
  ['\uf0a5', 102, 713, '∞'],
  ['\uf077', 90, 577, '\uf077'],
  ['\uf0a7', 131, 458, '\uf0a7'],
])('tells Symbol from Wingdings in a renamed font: %j, glyph %i', (unicode, code, width, text) => {
  const glyph = { unicode, originalCharCode: code, width, isSpace: false, isInFont: true };
  expect(describeFont('f', { name: 'CIDFont+F4' }).characterOf(glyph).text).toBe(text);
});

it('reads the Greek that goes with Palatino, and leaves its number sets', () => {
  expect(repairerFor('PazoMath-Italic')('aby#φ')).toBe('αβψεφ');
  expect(repairerFor('PazoMathBlackboardBold')('R')).toBe('R');
});

it('reads a digit that Office has named after the letter before it', () => {
  const glyph = { unicode: '𝑗', width: 554, originalCharCode: 0x374 };
  expect(mathsCharacter(glyph, 'CambriaMath')).toBe('2');
  expect(mathsCharacter(glyph, 'LatinModernMath-Regular')).toBe('𝑗');
});

it("reads Office's unnamed vector arrow and narrow hat", () => {
  const read = (unicode: string) =>
    mathsCharacter({ unicode, width: 0, originalCharCode: 1 }, 'CambriaMath');
  expect(['\u0526', '\u01b8'].map(read)).toEqual(['\u20d7', 'ˆ']);
});

it('goes by the names of TeX glyphs that macOS has renumbered, and marks an unknown one unread', () => {
  function read(font: string, glyphName: string, unicode: string) {
    const differences = Object.assign([], { 33: glyphName });
    const glyph = { unicode, originalCharCode: 33, width: 700, isSpace: false, isInFont: true };
    return describeFont('f', { name: `ABCDEF+${font}`, differences }).characterOf(glyph).text;
  }
  expect(read('CMSY10', 'circleplus', '\0')).toBe('⊕');
  expect(read('CMSY10', 'arrowleft', ' ')).toBe('←');
  expect(read('EURM10', 'tau', '⌧')).toBe('τ');
  expect(read('CMMI7', 'lambda', '\0')).toBe('λ');
  expect(read('CMMI10', 'weierstrass', '}')).toBe('℘');
  expect(read('CMR10', 'ff', '↵')).toBe('ff');
  expect(read('CMEX10', 'summationtext', 'P')).toBe('∑');
  expect(read('CMSY10', 'wreathproduct', '\0')).toBe(UNREAD_FORMULA);
});

it('reads an exclamation mark only where the font draws one', () => {
  const read = (isInFont: boolean, missingFile = false) =>
    describeFont('f', { name: 'Helvetica', missingFile }).characterOf({
      unicode: '!',
      originalCharCode: 33,
      width: 278,
      isSpace: false,
      isInFont,
    }).text;
  expect([read(false), read(true), read(false, true)]).toEqual(['', '!', '!']);
});

it('puts back the ligatures that Calibri loses', () => {
  const text = 'The mo5on of ac5ve ma@er is be@er known, and li@le else';
  expect(restored(text, 'Calibri-Bold')).toBe(
    'The motion of active matter is better known, and little else',
  );
  expect(restored(text, 'Helvetica')).toBe(text);
  expect(restored('Call str2int or vec2list', 'Calibri')).toBe('Call str2int or vec2list');
});

it("names TeX's signs and tall brackets by their codes", () => {
  expect(repairerFor('CMSY10')('\x14')).toBe('≤');
  expect(tallSign('\x12', 0x12, 'CMEX10')).toBe('(');
  expect(tallSign('X', 0x58, 'CMEX10')).toBe('∑');
  expect(tallSign('p', 0x70, 'CMEX10')).toBe('√');
  expect(tallSign('\x10', 0x10, 'txexs')).toBe('(');
  expect(tallSign('©', 0xa9, 'txexs')).toBe(UNREAD_FORMULA);
  expect(tallSign('X', 0x58, 'CMR10')).toBeNull();
});

it('reads the glyphs that Office names wrongly or twice, and gives up on the rest', () => {
  const read = (unicode: string) =>
    mathsCharacter({ unicode, width: 500, originalCharCode: 33 }, 'CambriaMath');
  expect(['\u0b36', '\u0dcd', '𝑥𝑥', 'σ', '\u124a'].map(read)).toEqual(['2', '∑', '𝑥', 'σ', null]);
});

it('marks a line of glyph numbers as unread, and keeps its bullet and its neighbours', () => {
  const lines = ['Ice floats', '• \x8b\x96\x03\x8b\x95\x03\x8e\x8b\x89'].map((text) => ({
    left: 0,
    right: 1,
    y: 0,
    size: 1,
    text,
    spans: [{ text }],
  }));
  expect(markGarbledLines({ width: 1, height: 1, lines, slanted: [] })).toBe(true);
  expect(lines.map((line) => line.spans[0]!.text)).toEqual(['Ice floats', `• ${UNREAD_FORMULA}`]);
});

describe('a glyph that its file names wrongly', () => {
  function read(
    loaded: Parameters<typeof describeFont>[1],
    unicode: string,
    code = 33,
    width = 500,
  ) {
    const glyph = (unicode: string) => ({
      unicode,
      originalCharCode: code,
      width,
      isSpace: false,
      isInFont: true,
    });
    const font = describeFont('f', loaded);
    font.observe(['e', 'a'].map(glyph));
    return font.characterOf(glyph(unicode)).text;
  }

  it('is a space when it is named after all control characters', () => {
    expect(read({ name: 'NanumGothic' }, '\0\x01\x02\x03\t\n')).toBe('');
  });

  it('is a plain dash when a soft hyphen comes first', () => {
    expect(read({ name: 'NanumGothic' }, '\u00ad–')).toBe('–');
  });

  it('is a ligature of Calibri when it has the width of one', () => {
    expect(read({ name: 'Calibri' }, 'Z', 33, 634)).toBe('tt');
    expect(read({ name: 'Calibri' }, 'Z', 33, 468)).toBe('Z');
    expect(read({ name: 'Calibri' }, 'M', 33, 856)).toBe('M');
  });

  it("goes by TeX's codes in a bitmap font", () => {
    const differences = Object.assign([], { 28: 'a28' });
    expect(read({ isType3Font: true, differences }, '\x1c', 28)).toBe('fi');
  });

  it('goes by its number in Cambria Math', () => {
    expect(read({ name: 'CambriaMath' }, '𝑑𝑑', 0x741)).toBe('e');
  });

  it("is no comma in Times' font of relations", () => {
    expect(read({ name: 'txsyc' }, ',')).toBe('≠');
  });
});

it('tells the ligatures that Chrome leaves unnamed by their words', () => {
  expect(restored('The \0rst \0ow has an e\0ect: o\0en o\0ine, and e\0cient', 'Lato')).toBe(
    'The first flow has an effect: often offline, and efficient',
  );
});

describe('Cambria Math that macOS has renumbered', () => {
  function read(unicode: string, width: number, [left, right, bottom] = [0, 0.1, 0]) {
    const outline = [0, left, bottom, 1, right, bottom, 1, right, 0.6, 4];
    const font = describeFont('f', { name: 'CambriaMath' }, () => outline);
    const glyph = {
      unicode,
      originalCharCode: unicode.charCodeAt(0),
      width,
      isSpace: false,
      isInFont: true,
    };
    return font.characterOf(glyph).text;
  }

  it('has its indices told by their outlines', () => {
    expect(read('D', 579, [0.066, 0.489, 0])).toBe('2');
    expect(read('D', 579, [0.077, 0.489, -0.008])).toBe('3');
    expect(read('3', 356)).toBe('′');
  });

  it('has a slanted "u" told from an "n", whose outline is nearly the same', () => {
    expect([read('D', 649, [0.018, 0.629, -0.009]), read('D', 649, [0.02, 0.631, -0.009])]).toEqual(
      ['u', 'n'],
    );
  });

  it('has a slanted letter told by its outline, whatever stands for its name', () => {
    const x = [0.015, 0.518, -0.008];
    expect([read('D', 532, x), read('\ufffd', 532, x)]).toEqual(['x', 'x']);
  });

  it('has a bar of any width told by its flat outline', () => {
    expect(read('D', 480, [0, 0.48, 0.55])).toBe('¯');
  });

  it('keeps a plain letter, drops a blank and marks the rest unread', () => {
    expect([read('o', 531), read('\0', 0), read('o', 700)]).toEqual(['o', '', UNREAD_FORMULA]);
  });
});

it("goes by its number for a glyph of Office's that has no name or its neighbour's", () => {
  const read = (unicode: string, originalCharCode: number, width: number) =>
    mathsCharacter({ unicode, width, originalCharCode }, 'CambriaMath');
  expect([read('\ufffd', 0xdcd, 1326), read('𝑛', 0x522, 258)]).toEqual(['∑', '′']);
});

it("knows the ligatures of Calibri's other styles", () => {
  expect(calibriLigature('I', 894.5, 'Calibri-Bold')).toBe('tti');
  expect(calibriLigature('H', 634, 'Calibri')).toBe('tt');
  expect(calibriLigature('H', 631, 'Calibri-BoldItalic')).toBeUndefined();
});

it('takes no font for a typewriter because it has Unicode in its name', () => {
  const isMono = (name: string) => describeFont('f', { name }).mono;
  expect(['ArialUnicodeMS', 'FiraCode'].map(isMono)).toEqual([false, true]);
});

it("reads Symbol's glyphs that are named after their codes", () => {
  const read = (unicode: string, width: number, name = 'SymbolMT') =>
    describeFont('f', { name }).characterOf({
      unicode,
      originalCharCode: 33,
      width,
      isSpace: false,
      isInFont: true,
    }).text;
  expect([read('e', 439), read('¶', 494), read('÷', 549), read('÷', 384)]).toEqual([
    'ε',
    '∂',
    '÷',
    ')',
  ]);
  expect(read('e', 439, 'SegoeUISymbol')).toBe('e');
});

describe("TeX's other fonts", () => {
  function read(name: string, unicode: string, width = 500, originalCharCode = 1): string {
    const glyph = { unicode, originalCharCode, width, isSpace: false, isInFont: true };
    return describeFont('f', { name }).characterOf(glyph).text;
  }

  it('have the signs of mathabx read, and an unknown one marked', () => {
    expect([...'p“´qŹ'].map((sign) => read('TeX-matha10', sign))).toEqual([
      ...'(=−)',
      UNREAD_FORMULA,
    ]);
    expect(read('TeX-mathx10', 'ř')).toBe('∑');
  });

  it('have a triangle told from a full stop', () => {
    expect([read('CMMI10', '.', 500, 46), read('CMMI10', '.', 278, 46)]).toEqual(['▷', '.']);
  });
});

it('marks the index of a formula that Windows has printed, and leaves real Oriya', () => {
  const read = (name: string, originalCharCode: number): string => {
    const glyph = {
      unicode: '\u0b36',
      originalCharCode,
      width: 578,
      isSpace: false,
      isInFont: true,
    };
    return describeFont('f', { name }).characterOf(glyph).text;
  };
  expect(read('CIDFont+F4', 0xb36)).toBe(UNREAD_FORMULA);
  expect(read('CIDFont+F4', 70)).toBe('\u0b36');
  expect(read('Kalinga', 0xb36)).toBe('\u0b36');
});

describe("Scientific Word's fonts", () => {
  const read = (name: string, unicode: string, originalCharCode: number) =>
    describeFont('f', { name: `ABCDEF+${name}` }).characterOf({
      unicode,
      originalCharCode,
      width: 600,
      isSpace: false,
      isInFont: true,
    }).text;

  it.each([
    ['Dcr10', 'Ö', 0x85, 'fi'],
    ['Dcssbx10', '§', 0xa4, 'ff'],
    ['Dcss10', 'í', 0x92, '’'],
    ['Dcti10', 'È', 0xe9, 'é'],
    ['Cmsy10', '\0', 0, '−'],
    ['Helvetica', 'Ö', 0x85, 'Ö'],
  ])('reads %s’s “%s”', (font, unicode, code, text) => {
    expect(read(font, unicode, code)).toBe(text);
  });

  it('closes the gap after a wide ligature', () => {
    expect(restored('heavy traffi c off shore', 'Dcr10')).toBe('heavy traffic off shore');
  });
});

it('restores a "ti" that arrives as a bracket or a colon, and leaves real ones', () => {
  const text = 'Rota$on, mo1on and sta(onary or rela)ve es:mates of f(once), word2vec or item(s)';
  expect(restored(text, 'Lato-Regular')).toBe(
    'Rotation, motion and stationary or relative estimates of f(once), word2vec or item(s)',
  );
});

it('restores a ligature that is named as unknown', () => {
  expect(restored('a coe\ufffdcient of \ufffdow', 'Roboto')).toBe('a coefficient of flow');
});

it.each([
  ['CMMI10', 'x;y:z=w', 'x,y.z/w'],
  ['LCMSS8', '\x06\x08', 'ΣΦ'],
  ['TeX-tipass10', '[t2N@]', '[tʌŋə]'],
  ['CMR10', 'x;y:z', 'x;y:z'],
  ['CMSS10', 'F{test', 'F–test'],
  ['Dingbats', '„', '\uf0b7'],
])('reads what %s holds at the codes of other signs', (font, codes, text) => {
  expect(repairerFor(font)(codes)).toBe(text);
});

it("knows Cambria's unnamed f by its width", () => {
  expect([303, 554].map((width) => cambriaLigature('6', width, 'Cambria'))).toEqual([
    'f',
    undefined,
  ]);
});

it('marks a ligature of a typewriter once, and does not drop it', () => {
  const spans = ['a ', '\0', '\0', ' b'].map((text) => ({ text, mono: true }));
  const line = { left: 0, right: 1, y: 0, size: 1, text: 'a \0\0 b', spans };
  restoreLostLigatures([{ width: 1, height: 1, lines: [line], slanted: [] }], ['FiraCode']);
  expect(line.text).toBe(`a ${UNREAD_FORMULA} b`);
});

it('restores a ligature that is named by its first letter alone', () => {
  const font = describeFont('f', { name: 'NimbusSanL-Regu' });
  const [plain, wide] = [278, 500].map((width) => ({
    unicode: 'f',
    originalCharCode: width,
    width,
    isSpace: false,
    isInFont: true,
  }));
  font.observe([wide!, plain!]);
  const [f, ligature] = [plain!, wide!].map((glyph) => font.characterOf(glyph).text);
  expect(
    restored(
      `${ligature}ve ${f}air sel${ligature}ess con${ligature}icts, signi${ligature}-`,
      font.name,
    ),
  ).toBe('five fair selfless conflicts, signifi-');
});

it('marks an unnamed digit in a sentence, but not a bullet', () => {
  expect(restored('\0 Step \0 is last', 'XCharter')).toBe(` Step ${UNREAD_FORMULA} is last`);
});
