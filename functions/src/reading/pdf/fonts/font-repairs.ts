import { UNREAD_FORMULA } from '@core/materials/document';
import { fromSymbolFont } from '../../symbol-font';

/** Has no meaning of its own: a bullet at the start of a line, and dropped anywhere else. */
const ORNAMENT = '\uf0b7';

/** Characters by their codes, counting from `first`. */
export function byCode(first: number, characters: string): Record<string, string> {
  return Object.fromEntries(
    [...characters].map((character, index) => [String.fromCharCode(first + index), character]),
  );
}

/** Equation Editor's accents, dots and rarer signs, by their private codes. */
export const MT_EXTRA: Record<string, string> = {
  ...byCode(0xf024, 'ˆ˜˙'),
  ...byCode(0xf04b, '…⋯⋮⋰⋱'),
  '\uf068': 'ℏ',
  '\uf06c': 'ℓ',
  '\uf06f': '∘',
  '\uf072': '\u20d7',
  '\uf076': '\u20d7',
};

/**
 * Fonts that often do not say what their characters are, so that a square root arrives as "p".
 * None of them holds the plain character that is replaced.
 */
const MISNAMED: [font: RegExp, characters: Record<string, string>][] = [
  [
    /^CMB?SY|Math-?Symbols|-Symbol-\d/,
    {
      ...byCode(0, '−·×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻'),
      ...byCode(0x21, '→↑↓↔↗↘≃⇐⇒⇑⇓⇔↖↙∝'),
      ':': '¬',
      '?': '⊥',
      '[': '∪',
      '^': '∧',
      _: '∨',
      p: '√',
      ';': '∅',
      0: '′',
      1: '∞',
      2: '∈',
      3: '∋',
      6: '\u0338',
      7: '',
      8: '∀',
      9: '∃',
      b: '⌊',
      c: '⌋',
      d: '⌈',
      e: '⌉',
      f: '{',
      g: '}',
      h: '⟨',
      i: '⟩',
      j: '|',
      k: '‖',
      r: '∇',
      ...byCode(0x74, '⊔⊓⊑⊒'),
    },
  ],
  [
    /^CMMI|MathItalic/,
    {
      ...byCode(0, 'ΓΔΘΛΞΠΣΥΦΨΩαβγδϵζηθικλμνξπρστυϕχ'),
      '!': 'ω',
      '"': 'ε',
      '`': 'ℓ',
      ':': '.',
      ';': ',',
      '=': '/',
      '?': '⋆',
      '@': '∂',
      ...byCode(0x5b, '♭♮♯'),
      '}': '℘',
      '~': '\u20d7',
    },
  ],
  // The Greek that goes with Palatino has Symbol's codes.
  [
    /^PazoMath(?!Blackboard)/,
    {
      ...byCode(0x41, 'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ'),
      ...byCode(0x61, 'αβχδϵϕγηιφκλμνοπθρστυϖωξψζ'),
      '#': 'ε',
      $: 'ϱ',
      '¶': '∂',
      '¥': '∞',
      å: '∑',
      Õ: '∏',
    },
  ],
  // In TeX's typewriter type, these are how the plain quotes of a program are drawn.
  [/^(CM|SF)\w{0,2}TT|^LMMono/, { '’': "'", '‘': '`' }],
  [
    /^L?CM(?:R|SS|BX|TI|SL)/,
    { ...byCode(1, 'ΔΘΛΞΠΣΥΦΨΩﬀﬁﬂﬃﬄıȷ`´ˇ˘¯˚¸ßæœø'), ...byCode(0x7b, '–—'), '\\': '“' },
  ],
  // The phonetic alphabet has its signs at the codes of capitals and digits.
  [
    /tipa/i,
    {
      ...byCode(0x30, 'ʉɨʌɜɥɐɒɤɵɘː'),
      ...byCode(0x40, 'əɑβɕðɛɸɣɦɪʝʁʎɱŋɔʔʕɾʃθʊʋɯχʏʒ'),
      ...{ '"': 'ˈ', '>': '\u0361', ô: 'ɹ', Ù: 'ʧ', Ã: 'ʤ', Ä: 'ɚ' },
    },
  ],
  [
    /^MSAM/,
    {
      6: '⩽',
      '>': '⩾',
      '\x03': '□',
      I: '▶',
      '\x04': '■',
      F: '★',
      X: '✓',
      B: '▷',
      '#': '↬',
      ',': '≜',
      '.': '≲',
      '&': '≳',
      ')': '∴',
      '*': '∵',
    },
  ],
  [/^MSBM/, { '~': 'ℏ', '}': 'ℏ', '?': '∅', C: 'ℂ', N: 'ℕ', Q: 'ℚ', R: 'ℝ', Z: 'ℤ' }],
  [/^MT-?Extra/, MT_EXTRA],
  [/^[nz]?[tp]xsyc/i, { ',': '≠', '<': '∉' }],
  [/MathDesignSymbolA/, { '∂': '⩽', '¶': '⩽', '¾': '⩾', æ: '⩾', É: '□', t: '≈' }],
];
/** What TeX's text fonts hold in place of control characters. As bitmaps they name no glyph. */
export const TEX_TEXT_CODES: Record<string, string> = {
  ...byCode(0x0b, 'ﬀﬁ'),
  ...byCode(0x10, '“”„«»–—'),
  ...byCode(0x1b, 'ﬀﬁﬂﬃﬄ'),
};
/** TeX's font of tall brackets and large operators, by code. A space stands for a mere joint. */
const TALL_SIGNS =
  '()[]⌊⌋⌈⌉{}⟨⟩|‖/\\()()[]⌊⌋⌈⌉{}⟨⟩/\\()[]⌊⌋⌈⌉{}⟨⟩/\\/\\()[][][]{}{}{}  ()()⟨⟩⨆⨆∮∮⊙⊙⊕⊕⊗⊗' +
  '∑∏∫⋃⋂⊎⋀⋁∑∏∫⋃⋂⊎⋀⋁∐∐ˆˆˆ˜˜˜[]⌊⌋⌈⌉{}√√√√√  ‖↑↓    ';
/** The pieces that very tall brackets are built of, in Unicode and in Adobe's private codes. */
const BRACKET_PIECES: [pieces: RegExp, bracket: string][] = [
  [/[⎛⎜⎝\uf8eb-\uf8ed\uf0e6-\uf0e8]/, '('],
  [/[⎞⎟⎠\uf8f6-\uf8f8\uf0f6-\uf0f8]/, ')'],
  [/[⎡⎢⎣\uf8ee-\uf8f0\uf0e9-\uf0eb]/, '['],
  [/[⎤⎥⎦\uf8f9-\uf8fb\uf0f9-\uf0fb]/, ']'],
  [/[⎧⎨⎩\uf8f1-\uf8f3\uf0ec-\uf0ee]/, '{'],
  [/[⎫⎬⎭\uf8fc-\uf8fe\uf0fc-\uf0fe]/, '}'],
  [/[︷︸⏞⏟⎪\uf8f4\uf0ef]/, ''],
];
/** Computer Modern's font of tall signs, and those that copy its codes for Times, Palatino and Euler. */
export const EXTENSION_FONT = /^(?:cm|lm|[nz]?[tp]x|eu)ex|Extension/i;
const PICTURE_FONT = /dingbat|wingding|webding|fontawesome|^wasy/i;

/** Gives the function that corrects text set in this font. */
export function repairerFor(font: string): (text: string) => string {
  const characters = MISNAMED.find(([name]) => name.test(font))?.[1];
  // Fourier's symbols copy the codes of Computer Modern's, but have a real plus in place of an arrow.
  const replaced = /^Fourier/.test(font) ? /[^+]/gu : /./gsu;
  if (characters)
    return (text) => text.replace(replaced, (character) => characters[character] ?? character);
  if (PICTURE_FONT.test(font))
    return (text) => fromSymbolFont(text, font).replace(/[!-ÿ‚„]/g, ORNAMENT);
  // macOS writes one hyphen as three, and a dash with a soft hyphen before it.
  return (text) =>
    fromSymbolFont(text, font)
      .replace(/-\u00ad?‐/g, '-')
      .replace(/\u00ad(?=[-–])/, '');
}

/** The bracket or operator that a glyph draws, if it is one that grows with its formula. */
export function tallSign(text: string, code: number, font: string): string | null {
  if (PICTURE_FONT.test(font)) return null;
  const piece = BRACKET_PIECES.find(([pieces]) => pieces.test(text));
  if (piece) return piece[1];
  if (!EXTENSION_FONT.test(font)) return /^(?:MathJax_|KaTeX_|STIX)Size/.test(font) ? text : null;
  // A glyph that the file does not name arrives as the character that has its code.
  if (text.charCodeAt(0) === code) return (TALL_SIGNS[code] ?? UNREAD_FORMULA).trim();
  // A variation selector only tells the sizes of one sign apart.
  return text.replace(/\p{Variation_Selector}/gu, '');
}
