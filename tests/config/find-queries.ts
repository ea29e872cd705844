import { relative } from 'node:path';
import ts from 'typescript';

/**
 * Finds every Firestore query in the source by following its expressions, for the Admin SDK's
 * chains and the web's `query` and `useCollection` alike. Where the code branches, every branch is a query.
 */

export interface Clause {
  kind: 'equal' | 'contains' | 'range' | 'asc' | 'desc' | 'aggregate';
  field: string;
  at: string;
}

export interface FoundQuery {
  collection: string;
  group: boolean;
  clauses: Clause[];
}

/** Each expression gives a list of alternatives; an array is several clauses at once. */
type Value = string | FoundQuery | Clause[];
type Bindings = Map<ts.Node, Value[]>;

export const DOCUMENT_ID = '__name__';
const UNKNOWN = '?';
const CLAUSE_CALLS = ['where', 'orderBy'];
const MAX_DEPTH = 24;

const isText = (value: Value): value is string => typeof value === 'string';
const isQuery = (value: Value): value is FoundQuery => !isText(value) && !Array.isArray(value);

function descendants(node: ts.Node, into: (child: ts.Node) => boolean = () => true): ts.Node[] {
  const found: ts.Node[] = [];
  node.forEachChild((child) => {
    found.push(child, ...(into(child) ? descendants(child, into) : []));
  });
  return found;
}

/** Following every function in the project, recursive parsers included, would never end. */
function mayBuildQueries(target: ts.SignatureDeclaration) {
  const name = ts.getNameOfDeclaration(target)?.getText() ?? '';
  return name.endsWith('Path') || /Query|Collection/.test(target.type?.getText() ?? '');
}

/** A parameter whose type lists its values stands for each of them. */
function literalsOf({ type }: ts.ParameterDeclaration): string[] {
  const members = type && ts.isUnionTypeNode(type) ? type.types.filter(ts.isLiteralTypeNode) : [];
  return members.flatMap(({ literal }) => (ts.isStringLiteral(literal) ? literal.text : []));
}

/** What `let` may hold by the time it is used. */
function assignedBefore(use: ts.Node, variable: ts.VariableDeclaration): ts.Expression[] {
  if (variable.parent.flags & ts.NodeFlags.Const) return [];
  return descendants(variable.parent.parent.parent)
    .filter(ts.isBinaryExpression)
    .filter(
      ({ left, operatorToken, end }) =>
        operatorToken.kind === ts.SyntaxKind.EqualsToken &&
        left.getText() === use.getText() &&
        end < use.pos,
    )
    .map(({ right }) => right);
}

function calleeName({ expression }: ts.CallExpression) {
  return ts.isPropertyAccessExpression(expression) ? expression.name.text : expression.getText();
}

function placeOf(call: ts.CallExpression) {
  const file = call.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(call.expression.getEnd());
  return `${relative(process.cwd(), file.fileName)}:${line + 1}`;
}

function kindOf(name: string, second: string): Clause['kind'] {
  if (name === 'orderBy') return second === 'desc' ? 'desc' : 'asc';
  if (second.startsWith('array-contains')) return 'contains';
  return ['==', 'in'].includes(second) ? 'equal' : 'range';
}

function combine(parts: Value[][]): Clause[][] {
  return parts.reduce<Clause[][]>(
    (sofar, part) =>
      sofar.flatMap((clauses) =>
        part.map((value) => [...clauses, ...(Array.isArray(value) ? value : [])]),
      ),
    [[]],
  );
}

function extend(bases: Value[], additions: Clause[][]): Value[] {
  const queries = bases
    .filter(isQuery)
    .flatMap((base) =>
      additions.map((clauses) => ({ ...base, clauses: [...base.clauses, ...clauses] })),
    );
  return queries.length ? queries : [UNKNOWN];
}

function evaluator(checker: ts.TypeChecker) {
  function declarationOf(node: ts.Node) {
    const symbol = checker.getSymbolAtLocation(node);
    const isImport = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isImport ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }

  function evaluateCall(call: ts.CallExpression, bindings: Bindings, depth: number): Value[] {
    const of = (node?: ts.Node) => (node ? evaluate(node, bindings, depth + 1) : [UNKNOWN]);
    const name = calleeName(call);
    const receiver = ts.isPropertyAccessExpression(call.expression)
      ? call.expression.expression
      : undefined;
    const [first, second] = call.arguments;

    const at = (path?: ts.Node) =>
      of(path)
        .filter(isText)
        .map((text) => ({
          collection: text.split('/').at(-1)!,
          group: name === 'collectionGroup',
          clauses: [],
        }));
    const constraints = () => combine(call.arguments.slice(1).map(of));

    if (name === 'collection' || name === 'collectionGroup') return at(call.arguments.at(-1));
    if (name === 'useCollection') return extend(at(first), constraints());
    if (name === 'documentId') return [DOCUMENT_ID];
    if (CLAUSE_CALLS.includes(name)) {
      const clauses = of(first)
        .filter(isText)
        .flatMap((field) =>
          of(second)
            .filter(isText)
            .map((how) => [{ kind: kindOf(name, how), field, at: placeOf(call) }]),
        );
      return receiver ? extend(of(receiver), clauses) : clauses;
    }
    if (name === 'aggregate') {
      const summed = descendants(call.arguments[0]!)
        .filter(ts.isCallExpression)
        .flatMap((part) => part.arguments);
      const clauses = summed.map((field) => ({
        kind: 'aggregate' as const,
        field: String(of(field)[0]),
        at: placeOf(call),
      }));
      return extend(of(receiver), [clauses]);
    }
    if (name === 'query') return extend(of(first), constraints());
    if (receiver)
      return /^(limit|select|start|end|withConverter)/.test(name) ? of(receiver) : [UNKNOWN];

    const declaration = declarationOf(call.expression);
    const target =
      declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : declaration;
    if (!target || !ts.isFunctionLike(target) || !mayBuildQueries(target)) return [UNKNOWN];
    return returned(target, bind(target, call, bindings, depth), depth);
  }

  function bind(
    target: ts.SignatureDeclaration,
    call: ts.CallExpression,
    bindings: Bindings,
    depth: number,
  ) {
    const given = call.arguments.map((argument) => evaluate(argument, bindings, depth + 1));
    return new Map(
      target.parameters.map((parameter, index) => [
        parameter as ts.Node,
        parameter.dotDotDotToken ? combine(given.slice(index)) : (given[index] ?? [UNKNOWN]),
      ]),
    );
  }

  function returned(target: ts.Node, bindings: Bindings, depth: number): Value[] {
    const { body } = target as ts.FunctionLikeDeclaration;
    if (!body) return [UNKNOWN];
    const results = ts.isBlock(body)
      ? descendants(body, (child) => !ts.isFunctionLike(child))
          .filter(ts.isReturnStatement)
          .flatMap((statement) => statement.expression ?? [])
      : [body];
    return results.flatMap((result) => evaluate(result, bindings, depth + 1));
  }

  function alternatives(node: ts.Node, bindings: Bindings, depth: number): Value[] {
    const of = (child: ts.Node) => evaluate(child, bindings, depth + 1);
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isTemplateExpression(node)) {
      return [
        node.templateSpans.reduce(
          (text, span) => text + (of(span.expression).find(isText) ?? UNKNOWN) + span.literal.text,
          node.head.text,
        ),
      ];
    }
    if (ts.isAsExpression(node) || ts.isParenthesizedExpression(node) || ts.isSpreadElement(node)) {
      return of(node.expression);
    }
    if (ts.isConditionalExpression(node)) return [...of(node.whenTrue), ...of(node.whenFalse)];
    if (ts.isArrayLiteralExpression(node)) return combine(node.elements.map(of));
    if (ts.isNewExpression(node) && node.expression.getText() === 'FieldPath') {
      return [
        node.arguments!.map((part) => (ts.isStringLiteral(part) ? part.text : '*')).join('.'),
      ];
    }
    if (ts.isCallExpression(node)) return evaluateCall(node, bindings, depth);
    const declaration = ts.isIdentifier(node) ? declarationOf(node) : undefined;
    if (declaration && ts.isVariableDeclaration(declaration) && declaration.initializer) {
      return [declaration.initializer, ...assignedBefore(node, declaration)].flatMap(of);
    }
    if (!declaration || !ts.isParameter(declaration)) return [UNKNOWN];
    return bindings.get(declaration) ?? literalsOf(declaration);
  }

  function evaluate(node: ts.Node, bindings: Bindings = new Map(), depth = 0): Value[] {
    const values = depth > MAX_DEPTH ? [] : alternatives(node, bindings, depth);
    const distinct = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
    return distinct.length ? distinct : [UNKNOWN];
  }

  return evaluate;
}

/** `unresolved` lists each clause whose collection or field could not be worked out. */
export function findQueries(files: string[]): { queries: FoundQuery[]; unresolved: string[] } {
  const paths = { '@core/*': [`${process.cwd()}/core/*`], '@/*': [`${process.cwd()}/web/src/*`] };
  const options = {
    paths,
    noLib: true,
    noResolve: true,
    types: [],
    jsx: ts.JsxEmit.Preserve,
    module: ts.ModuleKind.Preserve,
  };
  const program = ts.createProgram(files, options);
  const evaluate = evaluator(program.getTypeChecker());
  const calls = files.flatMap((file) =>
    descendants(program.getSourceFile(file)!).filter(ts.isCallExpression),
  );
  const continuesChain = ({ parent }: ts.Node) =>
    ts.isPropertyAccessExpression(parent) &&
    [...CLAUSE_CALLS, 'aggregate'].includes(parent.name.text);
  const queries = calls
    .filter((call) => !continuesChain(call))
    .flatMap((call) => evaluate(call).filter(isQuery))
    .filter(
      ({ collection, clauses }) =>
        ![collection, ...clauses.map(({ field }) => field)].some((name) => name.includes(UNKNOWN)),
    );
  const resolved = new Set(queries.flatMap(({ clauses }) => clauses.map(({ at }) => at)));
  const unresolved = calls
    .filter((call) => CLAUSE_CALLS.includes(calleeName(call)))
    .map(placeOf)
    .filter((place) => !resolved.has(place));
  return { queries, unresolved };
}
