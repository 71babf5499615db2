import ts from 'typescript';
import { replacing, type TextChange } from '../../compile/text-change';
import type { Names } from './names';

/** One small change to a script. */
export interface Edit {
  /** The node that it is about, which gives its line. */
  readonly node: ts.Node;
  readonly changes: readonly TextChange[];
  /** How unusual the mistake is that it undoes: 0 for a wrong operator, 3 for the rarest, and below 0 where the code gives it away. */
  readonly rarity: number;
  /** Set if it puts in a statement. */
  readonly isAddition?: boolean;
  /** Set if it puts a statement in another place. */
  readonly isMove?: boolean;
  /** Set if it only keeps an error from being thrown, and so says little of where the mistake is. */
  readonly hidesCrash?: boolean;
}

/** Gives the edits of one kind that there are at a node. */
export type EditKind = (node: ts.Node, names: Names) => Edit[];

/** An edit for each text that could stand in a node's place. */
export function replacements(
  node: ts.Node,
  rarity: number,
  texts: readonly (string | false | undefined)[],
): Edit[] {
  const own = node.getText();
  return texts.flatMap((text) =>
    typeof text === 'string' && text !== own ? [{ node, rarity, changes: [replacing(node, text)] }] : [],
  );
}

export function editOf(node: ts.Node, rarity: number, ...changes: TextChange[]): Edit {
  return { node, rarity, changes };
}

export function isCalled(node: ts.Node): boolean {
  return ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
}

/** A use of a variable, or of a field of `this`. */
export function isValueName(node: ts.Node): boolean {
  if (ts.isPropertyAccessExpression(node)) {
    return node.expression.kind === ts.SyntaxKind.ThisKeyword && !isCalled(node);
  }
  return (
    ts.isIdentifier(node) &&
    !isCalled(node) &&
    (node.parent as ts.NamedDeclaration).name !== node &&
    !/^([A-Z][a-z]|console$|exports$|undefined$|\w+_1$)/.test(node.text)
  );
}

/** For a call such as `list.push(item)`: the text before the dot, and the method's name. */
export function methodCallAt(
  node: ts.Node,
): { call: ts.CallExpression; on: ts.Expression; name: ts.MemberName } | undefined {
  return ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)
    ? { call: node, on: node.expression.expression, name: node.expression.name }
    : undefined;
}

/** Whether a node is a statement in a function, and no block. */
export function isInnerStatement(node: ts.Node): node is ts.Statement {
  return (
    ts.isStatement(node) && !ts.isBlock(node) && ts.findAncestor(node.parent, ts.isFunctionLike) !== undefined
  );
}

export function siblingsOf(node: ts.Statement): readonly ts.Statement[] {
  return ts.isBlock(node.parent) ? node.parent.statements : [node];
}

export function bodyOf(node: ts.Node | undefined): readonly ts.Statement[] {
  if (!node || (!ts.isIterationStatement(node, false) && !ts.isIfStatement(node))) return [];
  const body = ts.isIfStatement(node) ? node.thenStatement : node.statement;
  return ts.isBlock(body) ? body.statements : [body];
}

/** A call that is given a function counts too, be it `forEach` or the student's own. */
export function isLoop(node: ts.Node): boolean {
  return (
    ts.isIterationStatement(node, false) ||
    (ts.isExpressionStatement(node) &&
      ts.isCallExpression(node.expression) &&
      node.expression.arguments.some(ts.isFunctionLike))
  );
}

/** Whether it is a parameter of the method or function that it is in, or a row of one. */
export function isParameter(node: ts.Node): boolean {
  if (ts.isElementAccessExpression(node)) return isParameter(node.expression);
  const isNamed = (each: ts.Node): each is ts.SignatureDeclaration =>
    ts.isFunctionLike(each) && !ts.isCallExpression(each.parent);
  const { parameters = [] } = ts.findAncestor(node, isNamed) ?? {};
  return (
    ts.isIdentifier(node) && isValueName(node) && parameters.some(({ name }) => name.getText() === node.text)
  );
}

/** The variable of the innermost counting loop around a node. */
export function counterAround(node: ts.Node): string | undefined {
  return /^\w+ (\w+)/.exec(ts.findAncestor(node, ts.isForStatement)?.initializer?.getText() ?? '')?.[1];
}

/** The loops and conditions around a statement, the innermost first. */
export function enclosing(node: ts.Node): ts.Node[] {
  const around: ts.Node[] = [];
  for (
    let each = node.parent;
    !ts.isClassElement(each) && !ts.isSourceFile(each) && !ts.isFunctionDeclaration(each);
    each = each.parent
  ) {
    if ((isLoop(each) || ts.isIfStatement(each)) && ts.isBlock(each.parent)) around.push(each);
  }
  return around;
}

export function isBound(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && /^[<>]=?$/.test(node.operatorToken.getText());
}

/**
 * Whether this is the `<` of a loop from 0 that makes objects, or of one that lists numbers. One more turn of it hides any
 * read beyond their end.
 */
export function isBoundOfMakingLoop(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.getText() === '<' &&
    ts.isForStatement(parent) &&
    (parent.statement.getText().includes(`.push(${node.left.getText()})`) ||
      (/= 0$/.test(parent.initializer?.getText() ?? '') && /\bnew /.test(parent.statement.getText())))
  );
}

/** A `return` inside a loop or a condition, after which the same `return` stands again. */
export function isRepeatedReturn(node: ts.Statement): boolean {
  return (
    ts.isReturnStatement(node) &&
    enclosing(node).some(
      (outer) =>
        siblingsOf(outer as ts.Statement)
          .at(-1)
          ?.getText() === node.getText(),
    )
  );
}
