import { contentStems, keyContains, phraseKey } from '../../words';
import type { Definition } from '../definition';
import type { Sentence } from '../sentences';
import { decapitalise, wordCount } from '../text';
import {
  breaksOff,
  headNoun,
  isNounPhrase,
  isTermShaped,
  tokensBetween,
  type Clause,
} from './grammar';
import { isTechnical } from './lexicon';
import { carriesOn } from './stands-alone';
import type { Token } from './tagger';

const ARTICLE = '(?:[Aa]n? |[Tt]he )';
const TERM = String.raw`(?<term>[“"]?\p{L}[\p{L}\d'’”"/–-]*(?: [“"]?[\p{L}\d][\p{L}\d'’”"/–-]*){0,5}?)`;
const ALIAS = String.raw`(?: \p{L}(?= is|,))?(?: \((?<alias>[^()]+)\)|, (?:or|(?:also|sometimes|often) (?:called|known as)) (?<otherName>[^,]+),)?`;
const SUBJECT = `^(?:[Tt]he (?:term|word) |${ARTICLE})?${TERM}${ALIAS}(?: of (?<owner>an? [\\p{L} -]+?))?`;
const CALLED =
  '(?:(?:often|usually|commonly|sometimes|collectively|generally) )?(?:called|known as|termed|referred to as|said to be|classified as)';
const NAMED = `${ARTICLE}?${TERM}${ALIAS}(?:,? or ${ARTICLE}?(?<second>[\\p{L} -]+?))?(?:(?:[,—:]| [–-] | because ).*)?$`;
const IS_THE_NAME_FOR =
  '(?:is|are) (?:a|the) (?:general )?(?:term|name|word) (?:used (?:in \\w+ )?)?(?:that refers to|to describe|to refer to|given to|for)';

interface Pattern {
  shape: RegExp;
  /** Of a term that is not in bold. At 0, the pattern holds only for a bold term. */
  confidence: number;
  form: Definition['form'];
}

function pattern(source: string, confidence: number, form: Definition['form'] = 'phrase'): Pattern {
  return { shape: new RegExp(source, 'ud'), confidence, form };
}

const PATTERNS = [
  pattern(
    `${SUBJECT} (?:${IS_THE_NAME_FOR}|refers? to|(?:is|are|can be) defined as|denotes|means(?! that)) (?<description>.+)$`,
    0.85,
  ),
  pattern(
    `^\\w+ (?:use the (?:term|word)|define) ${TERM} (?:to (?:refer to|describe|mean)|as|for) (?<description>.+)$`,
    0.9,
  ),
  pattern(
    `^(?<scope>[Aa]n? [\\p{L} -]+?) is (?:called |said to be )?(?:an? )?${TERM} (?:if and only if|if|exactly when|when) (?<description>.+)$`,
    0.3,
    'condition',
  ),
  pattern(`^(?<description>.+?),? (?:is|are|was|were|became|came to be) ${CALLED} ${NAMED}`, 0.85),
  pattern(
    `^(?:We|\\w+s) (?:call|refer to) (?<description>.+)(?: as |[ —](?=an? |the |“))${NAMED}`,
    0.75,
  ),
  pattern(
    `${SUBJECT} (?:is|are|was|were) (?:(?:simply|just|essentially|basically) )?(?<description>.+)$`,
    0.65,
  ),
  pattern(`^(?<description>The .+? of .+?) (?:is|are) ${NAMED}`, 0),
  pattern(`${SUBJECT} (?:occurs?|happens?|arises?|exists?) (?<description>when .+)$`, 0.7),
  pattern(`^(?<description>.+ (?:that|which|who) .+) (?:is|are) ${ARTICLE}?(?=[“"])${TERM}$`, 0.6),
  // In "a chain of sugars called…", the name could be the chain's or the sugars', so no "of".
  pattern(
    `(?:^|[,;] | (?:is|are|by|in|with|through|into|from|via) )(?<description>(?:[Aa]n?|[Tt]he) (?:(?! (?:an?|of|is|are) )[^,;])+?),? (?:that is |which is )?${CALLED} ${NAMED}`,
    0.6,
  ),
];

/** Subjects of ordinary remarks: "The result is a…", "One problem is the…". */
const EVERYDAY_NOUN =
  /^(?:answer|result|reason|idea|problem|example|goal|purpose|point|question|solution|difference|difficulty|way|thing|task|step|case|fact|advantage|disadvantage|benefit|drawback|effect|impact|cause|key|issue|trick|exception|aim|outcome|approach|alternative|challenge|part|number|rest|situation|consequence|lesson|focus|feature|observation|choice|option|side|first|second|third|today|following)$/;
const OPINION =
  /^(?:an?|the|one of the) (?:\w+ly |very |most |more )?(?:good|bad|great|important|useful|fascinating|interesting|difficult|easy|popular|best|better|same|only|right|wrong|little|lot|bit|powerful|famous|classic|common|key|major|essential|crucial|vital|fundamental|straightforward|complex|problem|example|opposite|constant|(?:\w+ )?(?:challenge|symbol|reminder|sign|blow|victory|threat)|particular|special)\b/;
const RESTRICTED = /\b(?:that|which|who|whose|where)\b/;

/** The stretch in bold that the matched words stand for, if there is one. */
function boldPart(words: string, sentence: Sentence): string | undefined {
  const key = phraseKey(words);
  return sentence.bold.find((stretch) => keyContains(key, phraseKey(stretch.replace(/\(.*/, ''))));
}

/** "One that repels water" and "this link between…" as they would read away from their sentence. */
function freeStanding(description: string, term: Token[]): string {
  const head = term.at(-1)?.lower ?? 'thing';
  return description
    .replace(
      /^(?:the )?one (?=that|which|in which|where|whose|with)/,
      `${/^[aeiou]/.test(head) ? 'an' : 'a'} ${head} `,
    )
    .replace(/\bat that (?=(?!time|point|moment)\w+$)/, 'at a given ')
    .replace(/^those (?=that|which|who)/, `${head} `)
    .replace(/^(?:an|one) example of (?=an? .+ that )/, '')
    .replace(
      /^th(?:is|ese) (?=(?:\S+ ){1,3}(?:of|between|that|in which|by which) \S+ \S+ \S+)/,
      'the ',
    );
}

/** "A fundamental problem" or "a type of method" is true of the term, and of much else. */
export function isMereRemark(description: string): boolean {
  if (RESTRICTED.test(description)) return false;
  const isSorting = /^an? (?:\S+ )?(?:type|kind|form|sort|variant) of/.test(description);
  return OPINION.test(description) || (isSorting && contentStems(description).size < 5);
}

function applyPattern(
  { shape, confidence, form }: Pattern,
  clause: Clause,
  sentence: Sentence,
): Definition | null {
  const match = shape.exec(clause.text);
  const { term, description, alias, otherName, second, owner, scope } = match?.groups ?? {};
  if (!match || !term || !description) return null;
  const tokensOf = (group: string): Token[] =>
    tokensBetween(clause.tokens, ...(match.indices?.groups?.[group] ?? [0, 0])).filter(
      ({ text }) => !/^[“”"]$/.test(text),
    );
  const termTokens = tokensOf('term');
  const described = tokensOf('description');
  const bold = boldPart(term, sentence);
  const head = headNoun(termTokens)?.lemma ?? '';

  if (form === 'condition' && wordCount(term) > Math.max(2, wordCount(bold ?? ''))) return null;
  if (!(bold && wordCount(bold) >= wordCount(term)) && !isTermShaped(termTokens)) return null;
  const pointsBack = /^the /i.test(clause.text) && carriesOn(`the ${term}`);
  if (
    !bold &&
    (confidence === 0 ||
      pointsBack ||
      EVERYDAY_NOUN.test(head) ||
      sentence.inExample ||
      /\d/.test(alias ?? ''))
  )
    return null;
  const isName = described[0]?.pos === 'PROPN' && !described[0].lower.endsWith('s');
  const text = freeStanding(isName ? description : decapitalise(description), termTokens);
  const isSure = Boolean(bold) || confidence > 0.7;
  if (form === 'phrase' && !/^(?:an? )?\S+ (?:of|that) /.test(text) && described.length < 3)
    return null;
  // Whatever stands before "is called" is its subject, however much it looks like a clause.
  const isSubject =
    confidence > 0.8 &&
    /^The /.test(description) &&
    clause.text.startsWith(description) &&
    !breaksOff(described);
  if (form === 'phrase' && (!(isSubject || isNounPhrase(described, isSure)) || isMereRemark(text)))
    return null;

  const isQuoted = /[“"]/.test(term);
  const isPlainThe = confidence < 0.7 && /^the /i.test(clause.text) && !isTechnical(head);
  const setsScope =
    /^(?:In|For|Within) (?!contrast|comparison|other|fact|a similar|the same|practice|simple|short)/.test(
      clause.opening,
    );
  const opening = setsScope ? clause.opening : '';
  // What holds only "if" or "when" something else does is no definition.
  if (!bold && /^(?:If|When|Once|Unless|Since|Because|After|Given)\b/.test(clause.opening))
    return null;
  return {
    term: term.replace(/[“”"]/g, ''),
    aliases: [alias, otherName, second].flatMap((name) => name ?? []),
    description: text,
    form,
    scope: scope ? decapitalise(scope) : owner ? `For ${owner}` : opening,
    sentence,
    confidence: bold ? 1 : confidence + (isQuoted ? 0.2 : 0) - (isPlainThe ? 0.1 : 0),
  };
}

const NAME_BEFORE_COMMA = /\p{Lu}[\p{L}’'-]+(?: (?:of )?\p{Lu}[\p{L}’'-]+)+(?=, an? )/gu;
const APPOSITION =
  /^(?: \([^()]+\))?(?:, |—|,? which (?:is|are|was) )((?:an?|the) [^,—;]+)(?:$|[—;]|, (?!\S+,|and |or ))/;

/** "…the Corn Laws, a set of tariffs on grain": a bold term or a name, and what follows it. */
function appositions({ text, tokens }: Clause, sentence: Sentence): Definition[] {
  return [...new Set([...sentence.bold, ...(text.match(NAME_BEFORE_COMMA) ?? [])])].flatMap(
    (term) => {
      const at = text.indexOf(term);
      const description = APPOSITION.exec(text.slice(at + term.length))?.[1];
      if (at < 0 || !description || wordCount(description) < 6 || isMereRemark(description))
        return [];
      const isBold = sentence.bold.includes(term);
      const isAnObject =
        /\b(?:of|in|at|from|to|near) (?:the )?$/.test(text.slice(0, at)) ||
        (at === 0 && term.includes(' of '));
      if (!isBold && isAnObject) return [];
      const start = text.indexOf(description);
      if (!isNounPhrase(tokensBetween(tokens, start, start + description.length), true)) return [];
      return [
        {
          term,
          aliases: [],
          description,
          form: 'phrase' as const,
          scope: '',
          sentence,
          confidence: isBold ? 0.9 : 0.6,
        },
      ];
    },
  );
}

/** The definitions that an English clause states. */
export function definitionsInClause(clause: Clause, sentence: Sentence): Definition[] {
  const spokenOf = /^(?:When \w+ (?:talk about|speak of|refer to|say)|By) (.+)$/.exec(
    clause.opening,
  )?.[1];
  const meant = /^(?:we|they) mean (?!only|that)(.+)$/.exec(clause.text)?.[1];
  if (spokenOf && meant) {
    return [
      {
        term: spokenOf,
        aliases: [],
        description: meant,
        form: 'phrase',
        scope: '',
        sentence,
        confidence: 0.9,
      },
    ];
  }
  for (const candidate of PATTERNS) {
    const definition = applyPattern(candidate, clause, sentence);
    if (definition) return [definition];
  }
  return appositions(clause, sentence);
}
