// The places at which a statement may have been forgotten. None is in a method that has nothing else.
import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';
import type { Names } from './names';

const MOST_OF_A_KIND = 16;
/** What is taken off the rarity of a statement for an `else` that has none. */
const FOR_AN_EMPTY_ELSE = 3.5;

export interface Gap {
  readonly names: Names;
  /** A node at which the same names can be used. */
  readonly scope: ts.Node;
  readonly method: ts.Node;
  readonly isInConstructor: boolean;
  /** Whether it is directly in the method's body. */
  readonly isAtTop: boolean;
  /** Whether no statement of its block comes after it. */
  readonly isAtEnd: boolean;
  /** The variables of the counting loops around it, the innermost first. */
  readonly counters: readonly string[];
  /** The variables and fields there that hold a kind of value. */
  holding(kind: string): string[];
}

/** Makes a kind of edit from the statements that could fill a gap, each with its rarity. */
export function fillingGaps(
  statementsFor: (gap: Gap) => (readonly [text: string, rarity: number])[],
): EditKind {
  return (node, names) =>
    gapsIn(node).flatMap(({ at, scope, position }) =>
      statementsFor({ ...gapAt(scope, names), isAtEnd: position > scope.getStart() })
        .slice(0, MOST_OF_A_KIND)
        .map(([text, rarity]) => ({
          ...editOf(at, rarity - (isEmptyElse(scope) ? FOR_AN_EMPTY_ELSE : 0), inserting(position, text)),
          isAddition: true,
        })),
    );
}

function isEmptyElse(node: ts.Node): boolean {
  return (
    ts.isBlock(node) && node.statements.length === 0 && (node.parent as ts.IfStatement).elseStatement === node
  );
}

function gapsIn(block: ts.Node): { at: ts.Node; scope: ts.Node; position: number }[] {
  // What is left of `for (…) cell.act();` without its statement.
  if (ts.isEmptyStatement(block) && !ts.isBlock(block.parent)) {
    return [{ at: block.parent, scope: block, position: block.getStart() }];
  }
  if (!ts.isBlock(block)) return [];
  const method = ts.findAncestor(
    block,
    (each) => ts.isFunctionLike(each) && (!ts.isArrowFunction(each) || !ts.isCallExpression(each.parent)),
  );
  const body = (method as ts.FunctionLikeDeclaration | undefined)?.body as ts.Block | undefined;
  if (!body?.statements?.some((each) => !ts.isEmptyStatement(each) && !ts.isThrowStatement(each))) return [];
  if (body.statements.every(ts.isReturnStatement)) return [];
  const last = block.statements.at(-1);
  return [
    ...block.statements
      .filter((each) => !ts.isVariableStatement(each))
      .map((each) => ({ at: each, scope: each, position: each.getStart() })),
    ...(last && ts.isReturnStatement(last)
      ? []
      : [{ at: last ?? block.parent, scope: last ?? block, position: block.end - 1 }]),
  ];
}

function gapAt(scope: ts.Node, names: Names): Omit<Gap, 'isAtEnd'> {
  const method = ts.findAncestor(
    scope,
    (each) => ts.isClassElement(each) || ts.isFunctionDeclaration(each) || ts.isSourceFile(each.parent),
  ) as ts.Node;
  const values = names.valuesAt(scope);
  const counters: string[] = [];
  for (let each = scope.parent; each !== method && !ts.isSourceFile(each); each = each.parent) {
    const head = ts.isForStatement(each)
      ? each.initializer?.getText().replace(/^\w+ /, '')
      : ts.isWhileStatement(each)
        ? each.expression.getText()
        : '';
    counters.push(...(/^\w+/.exec(head ?? '') ?? []));
  }
  return {
    names,
    scope,
    method,
    counters,
    isInConstructor: ts.isConstructorDeclaration(method),
    isAtTop:
      ts.isBlock(scope.parent) &&
      [scope.parent.parent, scope.parent.parent.parent].includes(method) &&
      ts.isFunctionLike(scope.parent.parent),
    holding: (kind) => values.filter((name) => names.holds(name, kind)),
  };
}
