/** What is known of a language's grammar. */
export interface Language {
  /** Patterns of a defining sentence, with the groups `term` and `description`. */
  definitions: RegExp[];
  /** A sentence with no subject, "Es un…", which defines the title above it. Its group is `description`. */
  definesTitle?: RegExp;
  /** What stands before a noun. A term that follows anything else is taken for an adjective or verb. */
  beforeNoun?: RegExp;
  /** Words that point outside a sentence. */
  pointers: RegExp | null;
  /** A description that praises its term, or that is a statement of its own. */
  remark?: RegExp;
  /** Labels such as "Note:", which look like glossary entries. */
  labels: RegExp | null;
}

const wholeWords = (list: string): RegExp =>
  new RegExp(`(?<![\\p{L}])(?:${list})(?![\\p{L}])`, 'iu');
const NUMBERED_CLAIM = String.raw`(?:proposi|th?[eé]or[eè]m|lem|corol)\p{L}* [IVX]+`;
const exactly = (list: string): RegExp =>
  new RegExp(`^(?:${list}|${NUMBERED_CLAIM})s?(?: [\\d.]+| [IVX]+)?$`, 'iu');
const TERM = String.raw`(?<term>[\p{L}-]+(?: [\p{L}'’-]+){0,4}?)(?: \([^()]+\))?`;

/** "The T is a D", "D is called T" and "we call T a D", from a language's own words for them. */
function definingPatterns(article: string, is: string, means: string, called: string): RegExp[] {
  return [
    `^(?:${article})?${TERM} (?:${is}) (?<description>(?:${article}).+)$`,
    `^(?:${article})?${TERM} (?:${means}) (?<description>.+)$`,
    `^(?<description>(?:${article}).+?),? (?:${called}) (?:${article})?${TERM}$`,
    `^(?:${called}) (?:${article})?${TERM} (?:a )?(?<description>(?:${article}|al ).+)$`,
  ].map((pattern) => new RegExp(pattern, 'iu'));
}

/** From a language's words of praise, its commonest verbs, and the words that open a clause within a phrase. */
function remarkPattern(praise: string, verbs: string, relatives: string): RegExp {
  const word = `(?!(?:${relatives}) )\\S+ `;
  return new RegExp(
    `^(?:${word}){0,4}(?:${praise})(?!\\p{L})|^(?:${word}){2,12}(?:${verbs}) `,
    'iu',
  );
}

const GERMAN_ARTICLE = '(?:der|die|das|den|eine?n?) ';

const ENGLISH: Language = {
  // English has a tagger, and patterns of its own in english/.
  definitions: [],
  pointers: null,
  labels: exactly(
    'note|remark|example|e\\.g|ex|hint|tip|warning|caution|important|answer|sample answer|question|solution|problem|step|case|part|figure|fig|table|source|chapter|section|def|definition|content|theorem|lemma|proof|goal|aim|idea|key idea|key point|summary|result|reason|recall|remember|reminder|pro|con|advantage|disadvantage|input|output|exercise|task|today.*|date|name|title|author|q|a|nb|rule|fact|observation|conclusion|update|why|how|what|\\w+ note|option|method|algorithm|scenario|implication.*|good|bad|noun|verb',
  ),
};

const LANGUAGES: Record<string, Language> = {
  en: ENGLISH,
  es: {
    definitions: definingPatterns(
      '(?:el|la|los|las|una?|unos|unas) ',
      'es|son|fue',
      '(?:se definen?|se puede definir|puede definirse) como|se encargan? de|se refieren? a|consisten? en|significa(?! (?:\\S+ )?que )|son(?= \\p{L}+s (?:\\S+ ){0,3}(?:que|utilizad[ao]s|usad[ao]s) )',
      'se (?:les? )?(?:llaman?|denominan?|conocen? como)|se entiende por|reciben? el nombre de|llamamos',
    ),
    definesTitle:
      /^(?:Es (?=una? |el |la )|Son |Consiste en |Se (?:define como|refiere a|trata de) )(?<description>.+)$/,
    beforeNoun: /(?:^|\b(?:el|la|los|las|una?|del?|al|o|y|llaman?|denominan?|como) )$/i,
    pointers: wholeWords(
      'est[aeo]s?|es[aeo]s?|ell[ao]s?|dich[ao]s?|anterior|siguientes?|figura|tabla|aquí|otr[ao]',
    ),
    remark: remarkPattern(
      'un[oa] de l[oa]s|fundamental|importante|crucial|esencial|útil|muy|^(?:no|si|cada|una vez|solo|cuando(?= .+, ))',
      'es|son|se|está|están|(?:puede|debe|permite|tiene)n?',
      'que|cuy[oa]s?|cual|cuales|donde|cuando',
    ),
    labels: exactly(
      '(?:cada|principal|primer|segund|últim|únic).*|.*ventaja|resultado|problema|idea|razón|diferencia|caso|nota|ejemplo|ejercicio|pregunta|respuesta|solución|paso|figura|tabla|fuente|definición|objetivo|importante',
    ),
  },
  fr: {
    definitions: definingPatterns(
      "(?:le|la|les|une?|des|toute?) |l['’]",
      'est|sont',
      'désigne(?:nt)?|(?:se définit|est définie?) comme|consiste à|correspond à',
      "s['’]appelle(?:nt)?|(?:est|sont) appelée?s?|se nomme(?:nt)?|on appelle|on entend par",
    ),
    beforeNoun: /(?:^|\b(?:le|la|les|une?|des?|du|ou|et|appelle|appelée?s?) |['’])$/i,
    pointers: wholeWords(
      '^(?:elles?|ils?)|sinon|ce|cet|cette|ces|ceci|cela|celle-ci|celui-ci|ci-dessus|précédente?s?|suivante?s?|figure|tableau|ici|voici|donc|ainsi|aussi|nous|autre',
    ),
    remark: remarkPattern(
      'une? des|fondamentale?|importante?|essentiel(?:le)?|utile|très|^(?:si|chaque|on)',
      'est|sont|peut|peuvent|doit|doivent|permet|permettent',
      'qui|que|dont|où|lequel|laquelle|lorsque',
    ),
    labels: exactly(
      '(?:chaque|premi|deuxi|derni).*|avantage|inconvénient|résultat|problème|idée|but|note|remarque|exemple|exercice|question|réponse|solution|étape|figure|définition|théorème|proposition|preuve|démonstration|attention|conclusion|indication|\\p{L}+ cas|soit .*|alors .*',
    ),
  },
  pt: {
    definitions: definingPatterns(
      '(?:os?|as?|uma?) ',
      'é|são',
      'consistem? em|refere-se a|(?:é|pode ser) definid[ao] como|são(?= \\p{L}+s (?:\\S+ ){0,3}que )',
      '(?:chama|denomina)-se(?: de)?|(?:é|são) chamad[ao]s? de|chamamos de|entende-se por',
    ),
    definesTitle: /^(?:É (?=uma? |[oa] )|São |Consiste em |Refere-se a )(?<description>.+)$/,
    pointers: wholeWords(
      '[dn]?est[ae]s?|[dn]?ess[ae]s?|is[st]o|el[ae]s?|anterior|seguintes?|figura|tabela|aqui',
    ),
    remark: remarkPattern(
      'uma? d[oa]s|fundamental|importante|essencial|útil|muito|^(?:não|se|cada)',
      'é|são|está|estão|(?:pode|deve|permite)m?',
      'que|cuj[oa]s?|qual|quais|onde|quando',
    ),
    labels: exactly(
      '(?:cada|primeir|segund|últim).*|.*vantage[mn]|resultado|problema|ideia|nota|exemplo|exercício|questão|pergunta|resposta|solução|passo|figura|tabela|fonte',
    ),
  },
  de: {
    definitions: [
      ...definingPatterns(GERMAN_ARTICLE, 'ist|sind', 'bezeichnet|bedeutet,', 'heißt|nennt man'),
      ...[
        `^(?:Unter|Als) (?:de[mr] |eine[mr] )?${TERM} (?:versteht|bezeichnet) man (?<description>.+)$`,
        `^(?<description>${GERMAN_ARTICLE}.+?),? (?:wird|werden) als ${TERM} bezeichnet$`,
      ].map((pattern) => new RegExp(pattern, 'iu')),
    ],
    remark: remarkPattern(
      'wichtig\\p{L}*|nützlich|sehr|^(?:nicht|wenn|man)',
      'ist|sind|wird|werden|kann|können|muss|müssen',
      '\\S+,',
    ),
    pointers: wholeWords(
      '(?:diese|solche)[mnrs]?|dies|dabei|dazu|folgenden?|oben|abbildung|tabelle|hier',
    ),
    labels: exactly(
      '(?:vor|nach)teile?|ergebnis|problem|idee|ziel|hinweis|beispiel|aufgabe|frage|antwort|lösung|schritt|abbildung|quelle|merke',
    ),
  },
  zh: {
    definitions: [
      // An adverb before 是 is no part of the term, and 是…的 stresses a statement without defining.
      /^(?:所谓)?(?<term>[^，,。：、的是（]{2,12}?)(?:（[^（）]+）)?，?(?<![不也都只还总就正才])(?:是指|指的是|是(?!.*的(?:[，,]|$))(?=一[种个类门].{6}|.{7,}的))(?<description>.{6,})$/u,
      /^(?<description>.{8,}?)，?(?<!也)(?:被称为|称为|叫做|叫作)(?<term>[^，,。：、]{2,12})$/u,
    ],
    pointers: /^[这那它其该此]|[，,] ?[这那该此]|^假设|如下|以下|下表|下图|上述|如图/u,
    // With no spaces to part them, a conjunction or an amount would pass for part of a term.
    labels: exactly(
      '(?:[而但若]|虽然|尽管|因[为此而]|所以|由于|如果|并且|然而|不过|于是|同时|另外|此外|其实|首先|其次|最后|总之|即使|只[要有]|我们).*|.*\\d[台个件年次种].*|.*[总小]结|结[论果]|思考|讨论|练习|提示|说明|原因|目[的标]|[优缺特要重]点|备注|注|注意|例|例如|例子|示例|问题|答案|翻译|定义|定理|设置',
    ),
  },
  ar: {
    definitions: [
      /^(?:تعرف|يعرف|تُعرَّف|يُعرَّف) (?<term>\S+(?: \S+){0,3}?) (?:بأنها?|على أنها?) (?<description>.+)$/u,
      /^(?<term>[^\s،]+(?: [^\s،]+){0,3}?) (?:(?:هو|هي) (?:عبارة عن )?|عبارة عن )(?<description>.+)$/u,
    ],
    pointers: wholeWords('و?هذا|و?هذه|ذلك|تلك|التالية?|السابقة?|الشكل|الجدول'),
    labels: exactly('ملاحظة|مثال|سؤال|الجواب|تعريف'),
  },
};

const UNKNOWN: Language = {
  definitions: [],
  pointers: null,
  labels: null,
};

export function languageFor(code: string): Language {
  return LANGUAGES[code] ?? UNKNOWN;
}
