import { BLANK } from './text';

/** What the writer needs in order to ask in a language. */
export interface Language {
  askTerm: (description: string) => string;
  askMeaning: (term: string) => string;
  askBlank: (sentence: string) => string;
  /** Null where the words for true and false are not known. */
  trueFalse: { options: [string, string]; ask: (claim: string) => string } | null;
  meaningClaim: (term: string, description: string) => string;
  /** Leads from a fact to the meanings of the terms that it could be confused with. */
  compare: string;
  /** Patterns of a defining sentence, with the groups `term` and `description`. */
  definitions: RegExp[];
  /** What stands before a noun. A term that follows anything else is taken for an adjective or verb. */
  beforeNoun?: RegExp;
  /** Words that point outside a sentence. */
  pointers: RegExp | null;
  /** Labels such as "Note:", which look like glossary entries. */
  labels: RegExp | null;
}

const wholeWords = (list: string): RegExp =>
  new RegExp(`(?<![\\p{L}])(?:${list})(?![\\p{L}])`, 'iu');
const exactly = (list: string): RegExp => new RegExp(`^(?:${list})s?(?: [\\d.]+)?$`, 'iu');
const TERM = String.raw`(?<term>[\p{L}-]+(?: [\p{L}'’-]+){0,4}?)(?: \([^()]+\))?`;

/** "The T is a D", "D is called T" and "we call T a D", from a language's own words for them. */
function definingPatterns(article: string, is: string, means: string, called: string): RegExp[] {
  return [
    `^(?:${article})?${TERM} (?:${is}) (?<description>(?:${article}).+)$`,
    `^(?:${article})?${TERM} (?:${means}) (?<description>.+)$`,
    `^(?<description>(?:${article}).+?),? (?:${called}) (?:${article})?${TERM}$`,
    `^(?:${called}) ${TERM} (?:a )?(?<description>(?:${article}|al ).+)$`,
  ].map((pattern) => new RegExp(pattern, 'iu'));
}

const ENGLISH: Language = {
  askTerm: (description) => `Which term matches this description? “${description}”`,
  askMeaning: (term) => `Which of these best describes “${term}”?`,
  askBlank: (sentence) => `Complete the sentence: ${sentence}`,
  trueFalse: { options: ['True', 'False'], ask: (claim) => `True or false: ${claim}` },
  meaningClaim: (term, description) => `“${description}” describes the term “${term}”.`,
  compare: 'Compare the other terms.',
  // English has a tagger, and patterns of its own in english/.
  definitions: [],
  pointers: null,
  labels: exactly(
    'note|remark|example|e\\.g|ex|hint|tip|warning|caution|important|answer|sample answer|question|solution|problem|step|case|part|figure|fig|table|source|chapter|section|definition|theorem|lemma|proof|goal|aim|idea|key idea|key point|summary|result|reason|recall|remember|reminder|pro|con|advantage|disadvantage|input|output|exercise|task|today.*|date|name|title|author|q|a|nb|rule|fact|observation|conclusion|update|why|how|what|\\w+ note|option|method|algorithm|scenario|implication.*|good|bad',
  ),
};

const LANGUAGES: Record<string, Language> = {
  en: ENGLISH,
  es: {
    askTerm: (description) => `¿Qué término corresponde a esta descripción? «${description}»`,
    askMeaning: (term) => `¿Cuál de estas opciones describe mejor «${term}»?`,
    askBlank: (sentence) => `Completa la frase: ${sentence}`,
    trueFalse: { options: ['Verdadero', 'Falso'], ask: (claim) => `¿Verdadero o falso? ${claim}` },
    meaningClaim: (term, description) => `«${description}» describe el término «${term}».`,
    compare: 'Compara con otros términos.',
    definitions: definingPatterns(
      '(?:el|la|los|las|una?|unos|unas) ',
      'es|son|fue',
      'se define como|se refiere a|consiste en',
      'se (?:llaman?|denominan?|conocen? como)|reciben? el nombre de|llamamos',
    ),
    beforeNoun: /(?:^|\b(?:el|la|los|las|una?|del?|al|o|y|llaman?|denominan?|como) )$/i,
    pointers: wholeWords(
      'est[aeo]s?|es[aeo]s?|ell[ao]s?|dich[ao]s?|anterior|siguientes?|figura|tabla|aquí|otr[ao]',
    ),
    labels: exactly(
      'nota|ejemplo|ejercicio|pregunta|respuesta|solución|paso|figura|tabla|fuente|definición|objetivo|importante',
    ),
  },
  fr: {
    askTerm: (description) => `Quel terme correspond à cette description ? « ${description} »`,
    askMeaning: (term) => `Quelle proposition décrit le mieux « ${term} » ?`,
    askBlank: (sentence) => `Complétez la phrase : ${sentence}`,
    trueFalse: { options: ['Vrai', 'Faux'], ask: (claim) => `Vrai ou faux ? ${claim}` },
    meaningClaim: (term, description) => `« ${description} » décrit le terme « ${term} ».`,
    compare: 'À ne pas confondre avec ces termes.',
    definitions: definingPatterns(
      "(?:le|la|les|une?|des|toute?) |l['’]",
      'est|sont',
      'désigne(?:nt)?|se définit comme|consiste à',
      "s['’]appelle(?:nt)?|(?:est|sont) appelée?s?|se nomme(?:nt)?|on appelle",
    ),
    beforeNoun: /(?:^|\b(?:le|la|les|une?|des?|du|ou|et|appelle|appelée?s?) |['’])$/i,
    pointers: wholeWords(
      '^(?:elles?|ils?)|sinon|ce|cet|cette|ces|ceci|cela|celle-ci|celui-ci|ci-dessus|précédente?s?|suivante?s?|figure|tableau|ici|voici|donc|ainsi|aussi|nous|autre',
    ),
    labels: exactly(
      'note|remarque|exemple|exercice|question|réponse|solution|étape|figure|définition|théorème|proposition|preuve|démonstration|attention|conclusion|indication|\\p{L}+ cas|soit .*|alors .*',
    ),
  },
  pt: {
    askTerm: (description) => `Que termo corresponde a esta descrição? “${description}”`,
    askMeaning: (term) => `Qual destas opções descreve melhor “${term}”?`,
    askBlank: (sentence) => `Complete a frase: ${sentence}`,
    trueFalse: {
      options: ['Verdadeiro', 'Falso'],
      ask: (claim) => `Verdadeiro ou falso? ${claim}`,
    },
    meaningClaim: (term, description) => `“${description}” descreve o termo “${term}”.`,
    compare: 'Compare com outros termos.',
    definitions: definingPatterns(
      '(?:os?|as?|uma?) ',
      'é|são',
      'consiste em|refere-se a',
      'chama-se|denomina-se|é chamad[ao] de',
    ),
    pointers: wholeWords(
      '[dn]?est[ae]s?|[dn]?ess[ae]s?|is[st]o|el[ae]s?|anterior|seguintes?|figura|tabela|aqui',
    ),
    labels: exactly('nota|exemplo|exercício|pergunta|resposta|solução|passo|figura|tabela|fonte'),
  },
  de: {
    askTerm: (description) => `Welcher Begriff passt zu dieser Beschreibung? „${description}“`,
    askMeaning: (term) => `Was beschreibt „${term}“ am besten?`,
    askBlank: (sentence) => `Ergänze den Satz: ${sentence}`,
    trueFalse: { options: ['Richtig', 'Falsch'], ask: (claim) => `Richtig oder falsch? ${claim}` },
    meaningClaim: (term, description) => `„${description}“ beschreibt den Begriff „${term}“.`,
    compare: 'Zum Vergleich:',
    definitions: definingPatterns(
      '(?:der|die|das|eine?n?) ',
      'ist|sind',
      'bezeichnet',
      'heißt|nennt man',
    ),
    pointers: wholeWords('diese[mnrs]?|dies|dabei|dazu|folgenden?|oben|abbildung|tabelle|hier'),
    labels: exactly('hinweis|beispiel|aufgabe|frage|antwort|lösung|schritt|abbildung|quelle|merke'),
  },
  zh: {
    askTerm: (description) => `下列哪个术语符合这一描述？“${description}”`,
    askMeaning: (term) => `下列哪一项最能描述“${term}”？`,
    askBlank: (sentence) => `选择恰当的词语填空：${sentence}`,
    trueFalse: { options: ['正确', '错误'], ask: (claim) => `判断正误：${claim}` },
    meaningClaim: (term, description) => `“${description}”描述的是“${term}”。`,
    compare: '注意区分：',
    definitions: [
      /^(?:所谓)?(?<term>[^，。：、的是（]{2,12}?)(?:（[^（）]+）)?，?(?:是指|指的是|是(?=一[种个类门].{6}|.{7,}的))(?<description>.{6,})$/u,
      /^(?<description>.{8,}?)，?(?<!也)(?:被称为|称为|叫做|叫作)(?<term>[^，。：、]{2,12})$/u,
    ],
    pointers: /^[这那它其该此]|^假设|如下|以下|下表|下图|上述|如图/u,
    labels: exactly('备注|注|注意|例|例如|示例|问题|答案|翻译|定义|定理|设置'),
  },
  ar: {
    askTerm: (description) => `ما المصطلح الذي يطابق هذا الوصف؟ «${description}»`,
    askMeaning: (term) => `أي مما يلي يصف «${term}» بشكل أفضل؟`,
    askBlank: (sentence) => `أكمل الجملة: ${sentence}`,
    trueFalse: { options: ['صواب', 'خطأ'], ask: (claim) => `صواب أم خطأ؟ ${claim}` },
    meaningClaim: (term, description) => `الوصف «${description}» ينطبق على «${term}».`,
    compare: 'للمقارنة:',
    definitions: [
      /^(?:تعرف|يعرف|تُعرَّف|يُعرَّف) (?<term>\S+(?: \S+){0,3}?) (?:بأنها?|على أنها?) (?<description>.+)$/u,
      /^(?<term>[^\s،]+(?: [^\s،]+){0,3}?) (?:(?:هو|هي) (?:عبارة عن )?|عبارة عن )(?<description>.+)$/u,
    ],
    pointers: wholeWords('و?هذا|و?هذه|ذلك|تلك|التالية?|السابقة?|الشكل|الجدول'),
    labels: exactly('ملاحظة|مثال|سؤال|الجواب|تعريف'),
  },
};

/** Any other language gets only what can be asked with none of our words: a blank to fill. */
const WORDLESS: Language = {
  askTerm: (description) => `${BLANK}: ${description}`,
  askMeaning: (term) => `${term}: ${BLANK}`,
  askBlank: (sentence) => sentence,
  trueFalse: null,
  meaningClaim: (term, description) => `${term}: ${description}`,
  compare: '',
  definitions: [],
  pointers: null,
  labels: null,
};

export const KNOWN_LANGUAGES = Object.keys(LANGUAGES);

export function languageFor(code: string): Language {
  return LANGUAGES[code] ?? WORDLESS;
}
