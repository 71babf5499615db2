import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';

/** A node and all below it, parents first. */
export function descendants(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

function boundBy(name: ts.BindingName | undefined): string[] {
  if (!name) return [];
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundBy(element.name) : []));
}

/** The names that a statement declares. */
export function declaredBy(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isVariableStatement(node)) return declaredBy(node.declarationList);
  if (ts.isVariableDeclarationList(node)) return node.declarations.flatMap(({ name }) => boundBy(name));
  return ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) ? boundBy(node.name) : [];
}

/** The names that a node declares for what is inside it. */
export function scopeOf(node: ts.Node): string[] {
  if (ts.isBlock(node) || ts.isSourceFile(node) || ts.isCaseClause(node)) {
    return node.statements.flatMap(declaredBy);
  }
  if (ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    return declaredBy(node.initializer);
  }
  if (!ts.isFunctionLike(node)) return [];
  const hoisted = descendants(node).filter(
    (each) =>
      ts.isVariableDeclarationList(each) &&
      (each.flags & ts.NodeFlags.BlockScoped) === 0 &&
      ts.findAncestor(each, ts.isFunctionLike) === node,
  );
  return [...node.parameters.flatMap(({ name }) => boundBy(name)), ...hoisted.flatMap(declaredBy)];
}

/** The local variables from around a node that the functions in it use. Module variables are not among them. */
export function capturedIn(holder: ts.Node, scope: (node: ts.Node) => string[]): string[] {
  const captured = descendants(holder).filter((node): node is ts.Identifier => {
    if (!ts.isIdentifier(node) || !isReference(node)) return false;
    const home = ts.findAncestor(node.parent, (each) => scope(each).includes(node.text));
    const user = ts.findAncestor(node.parent, ts.isFunctionLike);
    const isInside = (each: ts.Node): boolean => each.pos >= holder.pos && each.end <= holder.end;
    return (
      home !== undefined && !ts.isSourceFile(home) && !isInside(home) && user !== undefined && isInside(user)
    );
  });
  return [...new Set(captured.map(({ text }) => text))];
}

/** By their names, the uses of variables below a node, in the order of the text. */
export const referencesIn = once((root: ts.Node) =>
  groupBy(descendants(root).filter(ts.isIdentifier).filter(isReference), ({ text }) => [text]),
);

/** By their names, the uses of variables, the last first. To be given a new value by `=` is no use. */
export const readsIn = once((owner: ts.Node) => {
  const isRead = (name: ts.Identifier): boolean =>
    isReference(name) && !(isAssigned(name) && name.parent.getText().startsWith(`${name.text} = `));
  return groupBy(descendants(owner).filter(ts.isIdentifier).filter(isRead).reverse(), ({ text }) => [text]);
});

export function enclosingLoops(node: ts.Node): ts.Node[] {
  const loop = ts.findAncestor(node.parent, (each) => ts.isIterationStatement(each, false));
  return loop ? [loop, ...enclosingLoops(loop)] : [];
}

/** Whether a name is used here, and is neither being declared nor a property's. */
export function isReference(node: ts.Identifier): boolean {
  const parent = node.parent as ts.NamedDeclaration;
  return parent.name !== node || ts.isShorthandPropertyAssignment(parent);
}

/** Whether an element access only reads, so that another expression with its value can stand in its place. */
export function isPlainRead(node: ts.ElementAccessExpression): boolean {
  if (ts.isOptionalChain(node) || node.expression.kind === ts.SyntaxKind.SuperKeyword) return false;
  let target: ts.Node = node;
  while (ts.isParenthesizedExpression(target.parent)) target = target.parent;
  const { parent } = target;
  if (ts.isCallExpression(parent) && parent.expression === target) return false;
  return !ts.isTaggedTemplateExpression(parent) && !ts.isDeleteExpression(parent) && !isAssigned(target);
}

/** Whether an expression is a whole statement, or the step of a loop. */
export function isUnusedValue(node: ts.Node): boolean {
  const { parent } = node;
  return (
    parent && (ts.isExpressionStatement(parent) || (ts.isForStatement(parent) && parent.incrementor === node))
  );
}

export function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return (
      parent.left === node && kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment
    );
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return (
      parent.operator === ts.SyntaxKind.PlusPlusToken || parent.operator === ts.SyntaxKind.MinusMinusToken
    );
  }
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) return parent.initializer === node;
  const inPattern = [
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isPropertyAssignment,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
  ];
  return inPattern.some((is) => is(parent)) && isAssigned(parent);
}

/** Whether an expression only looks things up and does arithmetic, and so gives the same a second time. */
export function isRepeatable(node: ts.Expression): boolean {
  if (ts.isPropertyAccessExpression(node) || ts.isParenthesizedExpression(node)) {
    return isRepeatable(node.expression);
  }
  if (ts.isElementAccessExpression(node)) {
    return isRepeatable(node.expression) && isRepeatable(node.argumentExpression);
  }
  if (ts.isBinaryExpression(node)) {
    return (
      /^[-+*%]$/.test(node.operatorToken.getText()) && isRepeatable(node.left) && isRepeatable(node.right)
    );
  }
  return ts.isIdentifier(node) || ts.isNumericLiteral(node) || node.kind === ts.SyntaxKind.ThisKeyword;
}

/** For a top-level statement that makes one function, in any of the ways that there are: the function's name. */
export function nameOfFunction(node: ts.Node): string | undefined {
  if (!node.parent || !ts.isSourceFile(node.parent)) return undefined;
  if (ts.isFunctionDeclaration(node)) return node.body && (node.name?.text ?? 'default');
  if (ts.isVariableStatement(node)) {
    const [{ name, initializer }] = node.declarationList.declarations;
    return ts.isFunctionLike(initializer) ? name.getText() : undefined;
  }
  const assignment =
    ts.isExpressionStatement(node) && ts.isBinaryExpression(node.expression) ? node.expression : undefined;
  return ts.isFunctionLike(assignment?.right) ? assignment.left.getText().split('.').at(-1) : undefined;
}

/** Whether it is the expression that is all the body of a named arrow function, and so stands for a `return`. */
export function isArrowBody(node: ts.Node): boolean {
  const arrow = node.parent as ts.Node | undefined;
  if (!arrow || !ts.isArrowFunction(arrow) || arrow.body !== node || ts.isBlock(node)) return false;
  return !ts.isCallOrNewExpression(arrow.parent) && !ts.findAncestor(arrow.parent, ts.isFunctionLike);
}

/** Whether a node assigns a literal where its value is tested, as in `if (alive = true)`. */
export function isAssignmentInCondition(node: ts.Node): boolean {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return false;
  if (!/^(true|false|\d+)\b/.test(node.right.getText())) return false;
  let tested: ts.Node = node;
  const isLogical = (each: ts.Node): boolean =>
    ts.isBinaryExpression(each) && /^(&&|\|\|)$/.test(each.operatorToken.getText());
  while (ts.isParenthesizedExpression(tested.parent) || isLogical(tested.parent)) tested = tested.parent;
  const { parent } = tested;
  return (
    ts.isIfStatement(parent) ||
    ts.isWhileStatement(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition === tested)
  );
}

/** For a `continue` in a `while` loop: the statement at the loop's end that moves its counter on, if nothing else does. */
export function stepSkippedBy(node: ts.Node): ts.Statement | undefined {
  const loop = ts.isContinueStatement(node) && !node.label ? enclosingLoops(node).at(0) : undefined;
  if (!loop || !ts.isWhileStatement(loop) || !ts.isBlock(loop.statement)) return undefined;
  const [counter] = /^\w+(?= [<>])/.exec(loop.expression.getText()) ?? [];
  const [change, ...others] = descendants(loop).filter(
    (each) => ts.isIdentifier(each) && each.text === counter && isAssigned(each),
  );
  const last = loop.statement.statements.at(-1);
  return others.length === 0 && change && change.parent.parent === last ? last : undefined;
}

/** For a comparison such as `count === (2 || 3)` or `count === (LOW || HIGH)`: the two values. */
export function comparedAtOnce({ operatorToken, right }: ts.BinaryExpression): string[] | undefined {
  const values = /^\(((?:\w+\.)?[A-Z_\d]+) (?:\|\||&&) ((?:\w+\.)?[A-Z_\d]+)\)$/;
  const mayBe = /^[=!]==?$/.test(operatorToken.getText()) && ts.isParenthesizedExpression(right);
  return mayBe ? values.exec(right.getText())?.slice(1) : undefined;
}

/** As in `if (a) if (b) x(); else y();`, where the `else` belongs to the inner `if`, however it is indented. */
export function hasDanglingElse(node: ts.Node): boolean {
  const inner = ts.isIfStatement(node) && !node.elseStatement && node.thenStatement;
  return inner && ts.isIfStatement(inner) && inner.elseStatement !== undefined;
}

/** For a statement that only calls a method of its own class which ends by giving a value: that method's name. */
export function droppedResultOf(node: ts.Node): string | undefined {
  const [, name] =
    (ts.isExpressionStatement(node) && /^this\.(#?\w+)\([^()]*\);$/.exec(node.getText())) || [];
  const called =
    name && ts.findAncestor(node, ts.isClassLike)?.members.find((each) => each.name?.getText() === name);
  const text = called ? called.getText() : '';
  return /\breturn [^;]+;[\s}]*$/.test(text) && !/\bthis\.#?\w+ = /.test(text) ? name : undefined;
}
