import { UNREAD_FORMULA } from '@core/materials/document';
import { stretches } from '../layout/geometry';

/** In per cent. One wrong sign changes a formula, so it has to be surer than a word. */
const SURE_CONFIDENCE = 80;
const WORD = /^[("“‘]?\p{L}\p{Ll}+(?:[-’']\p{L}+)*[)"”’]?[.,:;?!]?$|^\p{Lu}{4,}[.,:;]?$/u;
/** A square bullet is recognised as "=" too, but has nothing before it. */
const RELATION = /\S ?[=≤≥≈±] ?\S/;
const ADDRESS = /\/\/|www\./;

interface Word {
  text: string;
  confidence: number;
}

export function holdsFormula(text: string): boolean {
  return RELATION.test(text) && !ADDRESS.test(text) && /[\p{L}\p{N}]/u.test(text);
}

/** The words as text. The engine knows no mathematics, so a formula that it is unsure of is marked unread. */
export function withUnsureFormulasUnread(words: Word[]): string {
  const isProse = ({ text, confidence }: Word): boolean =>
    WORD.test(text) && confidence >= SURE_CONFIDENCE;
  return stretches(words, (word, last) => !isProse(word) && !isProse(last))
    .map((part) => {
      const text = part.map((word) => word.text).join(' ');
      const isUnsure = part.some(({ confidence }) => confidence < SURE_CONFIDENCE);
      return isUnsure && holdsFormula(text) ? UNREAD_FORMULA : text;
    })
    .join(' ');
}
