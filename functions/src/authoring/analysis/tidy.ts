import { collapseSpaces, mentions } from '../words';
import { withPlainSymbols } from './symbols';
import { capitalise, withStop, wordCount } from './text';

const FIGURE = String.raw`(?:the )?(?:figure|table)(?: [\d.]*\d)?`;
const POINTER = new RegExp(
  [
    String.raw`\s*\((?:see |as in |cf\. )?(?:the )?(?:fig(?:ure|\.)|table|chapter|section|page|slide|appendix|link)[^()]*\)`,
    String.raw`\s*\((?:see [^()]+|\[[^()]+)\)|(?<=\S) \(\)`,
    String.raw`\s*\([^()]*\bnext (?:module|chapter|section|lecture)\)`,
    String.raw` [-–] (?:for example|for instance|e\.g\.)[^–.]*? [-–](?= )`,
    String.raw`[,;]? \(?source: (?<=(?:\S+ ){8})(?<!\b(?:an?|the|one|its|their) (?:\S+ ){1,4})(?:\S+ ){0,5}\S*[^\s.](?=\.?$)`,
    String.raw`\s*\[@[^[\]]+\]`,
    String.raw`\s*\[[\d!]+(?:[,–-] ?\d+)*(?:\]|$)`,
    String.raw` \((?:\d+\.\d+|(?:19|20)\d\d)\)(?=\.?$)`,
    String.raw`\s*\([^()]*(?:et al\.|\p{L},?) (?:19|20)\d\d[a-c]?(?:[,:] ?[\d–-]+)?\)`,
    String.raw`, (?:as (?:shown|seen|illustrated) in|such as|like) ${FIGURE}(?:,|(?=\.))`,
    String.raw` (?:as (?:shown|seen|illustrated) in|like) ${FIGURE}(?=[,.])`,
  ].join('|'),
  'giu',
);
const FOOTNOTE_MARK = /[¹²³⁴-⁹](?<=(?:^|\p{L}{4}|[.,]).)[¹²³⁴-⁹]*/gu;
/** Plain text stresses words between marks. One word between slashes may be a path, and stays. */
const EMPHASIS = /(?<=^|[ (])([/*_])(\p{L}+(?: \p{L}+)+)\1(?=$|[ .,;:)])/gu;
const LINKING_WORDS = `however|therefore|thus|hence|moreover|furthermore|in addition|additionally
|in contrast|by contrast|in a similar way|conversely|on the other hand|in fact|indeed|of course
|similarly|likewise|in turn|in short|in other words|consequently|as a result|in response
|nevertheless|nonetheless|meanwhile|finally|also|instead|then|too|though|again|in general
|in particular|importantly|interestingly|not surprisingly|specifically
|as (?:its|the) name (?:suggests|implies)`.replaceAll('\n', '');
const LEADING_LINK = new RegExp(
  [
    `^(?:${LINKING_WORDS}|first|second|third|next|still|so), `,
    String.raw`^(?:\p{L}+mente|además|sin embargo|en general|por (?:lo )?tanto), `,
    '^as (?:noted|mentioned|discussed|we (?:saw|have seen))[^,]*, ',
    '^(?:but|and|yet|thus|hence),? ',
    '^(?:note|recall|remember|notice) that ',
    String.raw`^(?:note|remark|def|definition|définition|definición)(?: [\d.]*\d)?[:.] `,
    String.raw`^(?:definition|définition|definición|definição) [\d.]*\d (?=\p{L})`,
    '^备?注[:：]',
  ].join('|'),
  'iu',
);
/** After "but", or before a further time or place, "also" is part of what is said. */
const INNER_LINK = new RegExp(
  `, (?:${LINKING_WORDS}),| (?:thus|therefore|nonetheless|(?<!(?:\\bbut .*|, |\\bnot only .*))also(?! (?:occur|happen|arise|in\\b)))(?= (?!known|called|referred))`,
  'g',
);
/** "This layer, called the mantle, is…" speaks of the mantle. */
const RENAMED_SUBJECT =
  /^(?:Th(?:is|ese)|(?:One|Another)(?: \w+)? (?:type|kind|form) of)(?: [\p{L}-]+){1,3}, (?:called|known as|termed) ([^,()]+), (?!which|and|or)/u;
/** In "the gamma (γ) ray is…", the symbol cuts the name in two. */
const SYMBOL_IN_NAME = / \(\p{Script=Greek}\S?\)(?= \p{Ll}+ (?:is|are) )/u;
const MIN_WORDS_BEFORE_FORMULA = 8;

/** "Kernel – A kernel is…" says nothing more with its label than without. */
function withoutIdleLabel(text: string): string {
  const [, label = '', rest = ''] = /^([^:–—]{2,50}?)(?:: ?-|:| [–—-]) (.+)$/.exec(text) ?? [];
  const ends = [
    rest.slice(0, label.length + 20),
    ...[' called ', ' said to have '].map((verb) => rest.split(verb)[1] ?? ''),
  ];
  return label && ends.some((end) => mentions(end, label)) ? capitalise(rest) : text;
}

/** "X measures Y, and is given by:" holds a whole statement before it turns to its formula. */
function withoutHandOver(text: string): string {
  const statement =
    /^(.+?)(?:,? and is [^,]+|, which is [^,]+|，[^，]+如下)[:：]$/.exec(text)?.[1] ?? '';
  return wordCount(statement) >= MIN_WORDS_BEFORE_FORMULA ? withStop(statement) : text;
}

/** A sentence without its pointers to figures, its citations and its linking words. */
export function tidy(sentence: string): string {
  const plain = withPlainSymbols(collapseSpaces(sentence))
    .replace(/^(?:[-–*] |[•»\u25A0-\u27BF] ?)/, '')
    .replace(/^\(([^()]+ (?:is|are) called [^()]+)\)$/, '$1')
    .replace(/``|''/g, '"')
    .replace(/\\index\w*\{(?:[^{}]|\{[^{}]*\})*\}/g, '')
    .replace(/(?<=[\p{L})])---?(?=\p{L})/gu, '—')
    .replace(
      /(?<= defined as):? [“"](\p{L})([^“”"]+)[”"]/u,
      (_, first: string, rest: string) => ` ${first.toLowerCase()}${rest}`,
    )
    .replace(SYMBOL_IN_NAME, '')
    .replace(EMPHASIS, '$2')
    .replace(FOOTNOTE_MARK, '')
    .replace(POINTER, '')
    .replace(/^Note (?=\p{Lu})/u, '')
    .replace(INNER_LINK, '')
    .replace(RENAMED_SUBJECT, (_, name: string) => `${capitalise(name)} `);
  const text = withoutHandOver(withoutIdleLabel(plain));
  const unlinked = text.replace(LEADING_LINK, '');
  return unlinked === text ? text : capitalise(unlinked);
}
