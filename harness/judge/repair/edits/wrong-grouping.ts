import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type Edit, type EditKind, editOf } from './edit';

/** An expression whose operators bind otherwise than was meant, as in `a + b / 2` and `sum + isOn ? 1 : 0`. */
export const wrongGrouping: EditKind = (node) => {
  const isOperation = (each: ts.Node): each is ts.BinaryExpression =>
    ts.isBinaryExpression(each) && /^([-+*/%]|&&|\|\||\?\?)$/.test(each.operatorToken.getText());
  if (
    ts.isConditionalExpression(node) &&
    isOperation(node.condition) &&
    node.condition.operatorToken.getText() === '+'
  ) {
    return [editOf(node, -1, inserting(node.condition.right.getStart(), '('), inserting(node.end, ')'))];
  }
  if (!isOperation(node)) return [];
  const { left, operatorToken, right } = node;
  // Two comparisons of one value most likely belong together, as in `on && n === 2 || n === 3`.
  const subjectOf = (each: ts.Node): string | undefined => /^([\w.#]+) [<>=!]=* /.exec(each.getText())?.[1];
  const bracketed = (from: ts.Node, to: ts.Node): Edit =>
    editOf(
      node,
      subjectOf(from) && subjectOf(from) === subjectOf(to) ? -1 : 1,
      inserting(from.getStart(), '('),
      inserting(to.end, ')'),
    );
  return [
    ...(isOperation(right) ? [bracketed(left, right.left)] : []),
    ...(isOperation(left) && left.operatorToken.kind !== operatorToken.kind
      ? [bracketed(left.right, right)]
      : []),
  ];
};
