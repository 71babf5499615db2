import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import { placeAt, spanOf } from './outline';
import type { Declaration, Span } from './places';
import { descendants, isArrowBody, isAssigned, nameOfFunction } from './syntax';

/** A simple statement, a field, or the head of a loop or of an `if`. */
export interface Statement extends Span {
  readonly kind: 'loop' | 'condition' | 'declaration' | 'field' | 'action' | 'empty method';
  /** Set for a method, a loop or a condition with nothing in its body. */
  readonly isEmpty: boolean;
  readonly text: string;
  /** The method or function that it is in. */
  readonly within?: Declaration & Span;
  /** The fields and variables that it assigns, or declares. */
  readonly writes: readonly string[];
  /** Its own nodes, the whole statement first, without those of the statements inside it. */
  readonly nodes: readonly ts.Node[];
  /** The statements that control whether it runs, or give it its values. */
  readonly restsOn: Statement[];
}

export function statementsOf(files: readonly ts.SourceFile[], checker: ts.TypeChecker): Statement[] {
  const all = new Map(
    files
      .flatMap(descendants)
      .filter(isListed)
      .map((node) => [node, statementOf(node)]),
  );
  for (const [node, { nodes, restsOn }] of all) {
    restsOn.push(...[...controlling(node), ...used(nodes, checker)].flatMap((each) => all.get(each) ?? []));
  }
  return [...all.values()];
}

function statementOf(node: ts.Node): Statement {
  const nodes = headOf(node);
  const within = kindOf(node) === 'empty method' ? (node as ts.ClassElement) : functionOf(node);
  const end = Math.max(
    node.getStart(),
    ...nodes.filter((each) => !ts.forEachChild(each, () => true)).map((each) => each.end),
  );
  return {
    ...spanOf(node),
    lastLine: placeAt(node.getSourceFile(), end).line,
    kind: kindOf(node),
    isEmpty: hasEmptyBody(node),
    text: node.getSourceFile().text.slice(node.getStart(), end + 1),
    within: within && {
      ...spanOf(within),
      name: nameOfFunction(within) ?? within.name?.getText() ?? 'constructor',
    },
    writes: nodes.flatMap(nameWritten),
    nodes,
    restsOn: [],
  };
}

function hasEmptyBody(node: ts.Node): boolean {
  const { body, statement, thenStatement } = (
    ts.isPropertyDeclaration(node) ? (node.initializer ?? {}) : node
  ) as Partial<Record<string, ts.Node>>;
  const inside = body ?? statement ?? thenStatement;
  return (
    inside !== undefined && (ts.isBlock(inside) ? inside.statements : [inside]).every(ts.isEmptyStatement)
  );
}

function isListed(node: ts.Node): boolean {
  if (isArrowBody(node)) return true;
  if (ts.isSourceFile(node.parent ?? node) && nameOfFunction(node) !== undefined) return false;
  if (ts.isPropertyDeclaration(node) && !ts.isFunctionLike(node.initializer)) return true;
  if (ts.isClassElement(node)) return !ts.isConstructorDeclaration(node) && hasEmptyBody(node);
  return (
    ts.isIterationStatement(node, false) ||
    [
      ts.isExpressionStatement,
      ts.isVariableStatement,
      ts.isReturnStatement,
      ts.isIfStatement,
      ts.isSwitchStatement,
      ts.isCaseClause,
      ts.isBreakOrContinueStatement,
      ts.isThrowStatement,
    ].some((is) => is(node))
  );
}

function kindOf(node: ts.Node): Statement['kind'] {
  if (ts.isClassElement(node) && hasEmptyBody(node)) return 'empty method';
  if (ts.isIterationStatement(node, false)) return 'loop';
  if (ts.isIfStatement(node) || ts.isSwitchStatement(node) || ts.isCaseClause(node)) return 'condition';
  return ts.isPropertyDeclaration(node) ? 'field' : ts.isVariableStatement(node) ? 'declaration' : 'action';
}

/** A statement's own nodes, without those of the statements inside it. */
function headOf(statement: ts.Node): ts.Node[] {
  const nodes = [statement];
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void (isListed(child) || ts.isBlock(child) || nodes.push(child)));
  }
  return nodes;
}

/** The method or the named function that a node is in. */
function functionOf(node: ts.Node): ts.NamedDeclaration | undefined {
  return ts.findAncestor(
    node.parent,
    (each): each is ts.NamedDeclaration =>
      (ts.isClassElement(each) && !ts.isClassStaticBlockDeclaration(each)) ||
      ts.isFunctionDeclaration(each) ||
      nameOfFunction(each) !== undefined,
  );
}

const guardsIn = once(({ statements }: ts.Block) =>
  statements.filter(
    (each) =>
      ts.isIfStatement(each) &&
      descendants(each).some((node) => ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node)),
  ),
);

/** The statements that a statement is inside, and the earlier ones that can jump past it. */
function controlling(statement: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  for (
    let node = statement;
    !ts.isSourceFile(node) && !ts.isClassElement(node) && !ts.isFunctionDeclaration(node);
    node = node.parent
  ) {
    const guards = ts.isBlock(node.parent) ? guardsIn(node.parent) : [];
    found.push(node.parent, ...guards.filter(({ pos }) => pos < node.pos));
  }
  return found;
}

/** The declarations of the variables and tables that a statement uses, and the bodies of the helpers that it asks. */
function used(head: readonly ts.Node[], checker: ts.TypeChecker): ts.Node[] {
  return head.filter(ts.isMemberName).flatMap((name) => {
    const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration;
    if (!declaration || declaration.getSourceFile() !== name.getSourceFile()) return [];
    if (ts.isFunctionLike(declaration)) {
      return descendants(declaration).some(
        (node) => (ts.isReturnStatement(node) || ts.isYieldExpression(node)) && node.expression,
      )
        ? descendants(declaration)
        : [];
    }
    if (
      ts.isParameter(declaration) ||
      (ts.isPropertyDeclaration(declaration) && !/=.*(\d|true|false)/s.test(declaration.getText()))
    ) {
      return [];
    }
    const home = ts.findAncestor(declaration, isListed);
    const scope = ts.isVariableDeclaration(declaration) ? functionOf(declaration) : undefined;
    const writes = ((scope && writesIn(scope).get(name.text)) ?? []).filter(
      (node) => checker.getSymbolAtLocation(node)?.valueDeclaration === declaration,
    );
    return [home, ...writes.map((node) => ts.findAncestor(node, isListed))].flatMap((each) => each ?? []);
  });
}

const writesIn = once((scope: ts.Node) =>
  groupBy(descendants(scope), (node) =>
    ts.isIdentifier(node) && nameWritten(node).length > 0 ? [node.text] : [],
  ),
);

function nameWritten(node: ts.Node): string[] {
  if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) return [node.name.getText()];
  const isPushedTo =
    ts.isPropertyAccessExpression(node.parent) &&
    node.parent.expression === node &&
    node.parent.name.text === 'push';
  return ts.isExpression(node) && (isAssigned(node) || isPushedTo)
    ? [node.getText().replace(/\[.*/s, '').split('.').at(-1) as string]
    : [];
}
