// The oddities in which one thing stands twice, as when it was pasted and then not changed.
import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import type { Check } from './oddity';

/** A side of a comparison, a part of a condition, a pair in a list, or a statement. */
export const repeatedPart: Check = (node) => {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const isSameKind = (each: ts.Node): each is ts.BinaryExpression =>
      ts.isBinaryExpression(each) && each.operatorToken.kind === node.operatorToken.kind;
    if (!/^([<>=!]=*|&&|\|\|)$/.test(operator) || isSameKind(node.parent)) return false;
    const parts: ts.Expression[] = [node];
    for (const part of parts) if (isSameKind(part)) parts.push(part.left, part.right);
    const texts = parts.filter((part) => !isSameKind(part)).map((part) => part.getText());
    return new Set(texts).size < texts.length && `The same thing stands on both sides of a ${operator} here.`;
  }
  const { parent } = node;
  const others =
    parent &&
    (ts.isArrayLiteralExpression(parent)
      ? parent.elements
      : ts.isObjectLiteralExpression(parent)
        ? parent.properties
        : ts.isBlock(parent) && parent.statements);
  if (!others || ts.isIterationStatement(node, false)) return false;
  const text = textWithoutKey(node);
  const [mayBeOdd, note] = ts.isBlock(parent)
    ? [/[-+] 1\b|, -?[01], -?[01]\)/.test(text), 'This statement stands twice in its block.']
    : [text.split(',').length === 2, 'This entry stands twice in its list.'];
  // The copy is mostly the later of the two.
  const twin = mayBeOdd && byText(others).get(text)?.[0];
  return twin && twin !== node && { note, twin };
};

const byText = once((nodes: readonly ts.Node[]) => groupBy(nodes, (node) => [textWithoutKey(node)]));

function textWithoutKey(node: ts.Node): string {
  return (
    ts.isPropertyAssignment(node) && /\d/.test(node.initializer.getText()) ? node.initializer : node
  ).getText();
}

/** A line that was pasted, and of which only the place that gets the value was changed. */
export const sameValueTwice: Check = (node) => {
  const [value] = valueStoredBy(node);
  const first = value && ts.isBlock(node.parent) ? byValueStored(node.parent).get(value)?.[0] : undefined;
  return first && first !== node && 'This takes the same value as a line above it.';
};

const byValueStored = once(({ statements }: ts.Block) => groupBy(statements, valueStoredBy));

/** What a statement assigns, or passes on after the number of a slot, if that is a length or is looked up by an offset. */
function valueStoredBy(node: ts.Node): string[] {
  const text = ts.isExpressionStatement(node) || ts.isVariableStatement(node) ? node.getText() : '';
  const [, value = ''] = /^[\w.#[\] ]+(?: = |\(\d, )(.+);$/.exec(text) ?? [];
  return /^[\w.#[\]]+\.length$|[[(].*[-+] 1\b/.test(value) ? [value] : [];
}

/** A guarded line that was pasted, and of which only the condition was changed. Either of the two may be the copy. */
export const sameUnderTwoConditions: Check = (node) => {
  const [text] = node.parent && ts.isBlock(node.parent) ? guardedBy(node) : [];
  const alike = text ? byGuarded(node.parent as ts.Block).get(text) : undefined;
  return alike && alike.length > 1 && 'Another condition in this block leads to just the same statement.';
};

const byGuarded = once(({ statements }: ts.Block) => groupBy(statements, guardedBy));

/** What an `if` with no `else` does, if that is looked up by an offset. */
function guardedBy(node: ts.Node): string[] {
  const text = ts.isIfStatement(node) && !node.elseStatement ? node.thenStatement.getText() : '';
  return /[[(].*[-+] 1\b/.test(text) ? [text] : [];
}

/** As in `cell.addNeighbor(cell)`. */
export const givenItself: Check = (node) =>
  ts.isExpressionStatement(node) &&
  /^(.+)\.#?\w+\(\1\);$/.test(node.getText()) &&
  'This hands an object to itself.';

export const sameNameTwice: Check = (node) => {
  const [first, second] =
    ts.isElementAccessExpression(node) && ts.isElementAccessExpression(node.expression)
      ? [node.expression.argumentExpression, node.argumentExpression]
      : ts.isCallOrNewExpression(node) && !/\.(slice|substring)$/.test(node.expression.getText())
        ? (node.arguments ?? [])
        : [];
  const [name, other] = [first, second].map(
    (each) => /^([a-z]\w*)(?: [-+] \w+)?$/.exec(each?.getText() ?? '')?.[1],
  );
  return (
    name !== undefined && name === other && !/^(true|false|null)$/.test(name) && `This uses ${name} twice.`
  );
};

/** It is said of the first statement of each. Methods that only get or set a field may well be alike. */
export const pastedMethod: Check = (node) => {
  const method =
    ts.isStatement(node) &&
    ts.isBlock(node.parent) &&
    node.parent.statements[0] === node &&
    node.parent.parent;
  if (
    !method ||
    !ts.isMethodDeclaration(method) ||
    !/[[(]/.test(node.getText()) ||
    ts.isThrowStatement(node)
  ) {
    return false;
  }
  const twin = (method.parent as ts.ClassLikeDeclaration).members
    ?.filter(ts.isMethodDeclaration)
    .find((other) => other !== method && other.body?.getText() === method.body?.getText());
  return twin && `This method has just the same body as ${twin.name.getText()}().`;
};
