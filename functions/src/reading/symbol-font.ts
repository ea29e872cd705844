/** The Symbol font's characters from code 0x41 and from 0xA3 on. */
const LETTERS = 'ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ';
const SIGNS = '≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓';
/** Tick boxes, and the arrows that Office's autocorrection makes of "-->" and the like. */
const WINGDINGS: Record<number, string> = {
  0x6f: '☐',
  0xa8: '☐',
  0xfc: '✓',
  0xfd: '☒',
  0xfe: '☑',
  0xdf: '←',
  0xe0: '→',
  0xe7: '⇐',
  0xe8: '⇒',
  0xf3: '⇔',
};

/** Office stores Greek letters, signs and arrows as private codes that only their font explains. */
export function fromSymbolFont(text: string, font: string): string {
  return text.replace(/[\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) - 0xf000;
    if (/wingdings/i.test(font)) return WINGDINGS[code] ?? character;
    if (!/^(\w{6}\+)?symbol/i.test(font)) return character;
    if (code < 0x40) return String.fromCharCode(code);
    return LETTERS[code - 0x41] ?? SIGNS[code - 0xa3] ?? character;
  });
}
