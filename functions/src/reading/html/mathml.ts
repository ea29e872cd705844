import { UNREAD_FORMULA } from '@core/materials/document';
import { MathMLToLaTeX } from 'mathml-to-latex';
import { formulaText } from '../office/equations';
import { findAll, TEXT_NODE, textOf, type XmlNode } from '../office/xml';

function escaped(text: string): string {
  return text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function serialised({ name, attributes, children, text }: XmlNode): string {
  if (name === TEXT_NODE) return escaped(text);
  if (name.startsWith('annotation')) return '';
  const settings = Object.entries(attributes)
    .filter(([key]) => /^[a-z]+$/.test(key))
    .map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${settings.join('')}>${children.map(serialised).join('')}</${name}>`;
}

/** A formula of a web page, an e-book or LibreOffice. Its author's own TeX is used if it is there. */
export function mathmlText(math: XmlNode): string {
  const typed = findAll(math, 'annotation').find(({ attributes }) =>
    /tex$/i.test(attributes.encoding ?? ''),
  );
  try {
    const tex = typed ? textOf(typed) : MathMLToLaTeX.convert(serialised(math));
    return formulaText(tex) || UNREAD_FORMULA;
  } catch {
    // One formula that lacks a part, such as a power without its base, does not spoil the chapter.
    return UNREAD_FORMULA;
  }
}
