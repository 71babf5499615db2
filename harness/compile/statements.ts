import ts from 'typescript';
import type { Role, Statement } from '../../spec/observe/outline';
import type { Task } from '../../spec/observe/submission';
import { once } from '../../spec/once';
import { groupBy } from '../group';
import { placeAt, spanOf } from './outline';
import { RoleFinder } from './roles';
import { descendants, isAssigned } from './syntax';

const FURTHEST = 4;

/** Lists the statements, and spreads each role to the loops, conditions and declarations that it depends on. */
export function statementsOf(
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
  classes: Task['classes'],
): Statement[] {
  const finder = new RoleFinder(checker, classes.cell);
  const heads = new Map(
    files
      .flatMap(descendants)
      .filter(isListed)
      .map((node) => [node, headOf(node)]),
  );
  const inCell = (node: ts.Node): boolean => {
    const owner = ts.findAncestor(node, ts.isClassLike)?.name?.text;
    return owner ? owner === classes.cell : !node.getSourceFile().fileName.endsWith(`${classes.board}.ts`);
  };
  const roles = new Map([...heads.keys()].map((node) => [node, {} as Partial<Record<Role, number>>]));
  const needs = new Map(
    [...heads].map(([node, head]) => [
      node,
      [...controlling(node), ...used(head, checker)].filter((each) => heads.has(each)),
    ]),
  );
  const spread = (node: ts.Node, role: Role, distance: number): void => {
    const own = roles.get(node) as Partial<Record<Role, number>>;
    if (distance > FURTHEST || (own[role] ?? Infinity) <= distance) return;
    own[role] = distance;
    for (const other of needs.get(node) ?? []) spread(other, role, distance + 1);
  };
  for (const [node, head] of heads) {
    for (const role of finder.rolesOf(head, inCell(node))) {
      // The cell only keeps the neighbour that it is given. It is the board that chooses.
      spread(node, role, role === 'links' && inCell(node) && !/\]\[/.test(node.getText()) ? 3 : 0);
      // What a condition on the count leads to is part of the rule, and what calls a helper is part of its work.
      if (role === 'decides') {
        for (const other of descendants(functionOf(node) ?? node).filter(
          (each) => heads.has(each) && each.pos >= node.pos,
        )) {
          spread(other, role, 1);
        }
      }
      if (role !== 'links' && role !== 'makes') continue;
      const name = inCell(node) ? undefined : functionOf(node)?.name?.getText();
      for (const [other, nodes] of heads) {
        if (
          nodes.some(
            (each) => ts.isCallExpression(each) && each.expression.getText().split('.').at(-1) === name,
          )
        ) {
          spread(other, role, 2);
        }
      }
    }
  }
  return [...heads].map(([node, head]): Statement => {
    const within = kindOf(node) === 'empty method' ? (node as ts.ClassElement) : functionOf(node);
    const end = Math.max(
      node.getStart(),
      ...head.filter((each) => each.getChildCount() === 0).map((each) => each.end),
    );
    return {
      ...spanOf(node),
      lastLine: placeAt(node.getSourceFile(), end).line,
      kind: kindOf(node),
      isEmpty: hasEmptyBody(node),
      text: node.getSourceFile().text.slice(node.getStart(), end + 1),
      within: within ? { ...spanOf(within), name: within.name?.getText() ?? 'constructor' } : undefined,
      inCell: inCell(node),
      roles: roles.get(node) ?? {},
      writes: head.flatMap(nameWritten),
    };
  });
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
      (ts.isClassElement(each) && !ts.isClassStaticBlockDeclaration(each)) || ts.isFunctionDeclaration(each),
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
      return descendants(declaration).some((node) => ts.isReturnStatement(node) && node.expression)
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
    const writes = (scope && writesIn(scope).get(name.text)) ?? [];
    return [home, ...writes.map((node) => ts.findAncestor(node, isListed))].flatMap((each) => each ?? []);
  });
}

const writesIn = once((scope: ts.Node) =>
  groupBy(descendants(scope), (node) => (ts.isIdentifier(node) && isAssigned(node) ? [node.text] : [])),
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
