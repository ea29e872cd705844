import { fromSymbolFont } from '../symbol-font';

/** Has no meaning of its own: a bullet at the start of a line, and dropped anywhere else. */
const ORNAMENT = '\uf0b7';

/**
 * Fonts that often do not say what their characters are, so that a square root arrives as "p".
 * None of them holds the plain character that is replaced.
 */
const MISNAMED: [font: RegExp, characters: Record<string, string>][] = [
  [
    /^CMB?SY|Math-?Symbols|-Symbol-\d/,
    {
      p: '√',
      ';': '∅',
      0: '′',
      1: '∞',
      2: '∈',
      7: '',
      8: '∀',
      9: '∃',
      f: '{',
      g: '}',
      h: '⟨',
      i: '⟩',
      j: '|',
      k: '‖',
      r: '∇',
      '!': '→',
      "'": '≃',
    },
  ],
  [
    /^CMEX|Extension/,
    { X: '∑', P: '∑', Y: '∏', Q: '∏', Z: '∫', R: '∫', p: '√', q: '√', r: '√', s: '√', z: '' },
  ],
  [/^CMMI|MathItalic/, { '`': 'ℓ', '@': '∂' }],
  [/^MSAM/, { 6: '⩽', '>': '⩾', '\x03': '□' }],
  [/MathDesignSymbolA/, { '∂': '⩽', '¶': '⩽', '¾': '⩾', æ: '⩾', É: '□', t: '≈' }],
];
const PICTURE_FONT = /dingbat|wingding|webding|fontawesome/i;

/** Gives the function that corrects text set in this font. */
export function repairerFor(font: string): (text: string) => string {
  const characters = MISNAMED.find(([name]) => name.test(font))?.[1];
  if (characters)
    return (text) => text.replace(/./gu, (character) => characters[character] ?? character);
  if (PICTURE_FONT.test(font))
    return (text) => fromSymbolFont(text, font).replace(/[!-ÿ]/g, ORNAMENT);
  // macOS writes one hyphen as three.
  return (text) => fromSymbolFont(text, font).replace(/-\u00ad?‐/g, '-');
}
