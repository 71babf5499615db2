import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type Edit, type EditKind, editOf } from './edit';

/** An expression whose operators bind otherwise than was meant, as in `a + b / 2`. */
export const wrongGrouping: EditKind = (node) => {
  const isOperation = (each: ts.Node): each is ts.BinaryExpression =>
    ts.isBinaryExpression(each) && /^([-+*/%]|&&|\|\||\?\?)$/.test(each.operatorToken.getText());
  if (!isOperation(node)) return [];
  const { left, operatorToken, right } = node;
  const bracketed = (from: ts.Node, to: ts.Node): Edit =>
    editOf(node, 1, inserting(from.getStart(), '('), inserting(to.end, ')'));
  return [
    ...(isOperation(right) ? [bracketed(left, right.left)] : []),
    ...(isOperation(left) && left.operatorToken.kind !== operatorToken.kind
      ? [bracketed(left.right, right)]
      : []),
  ];
};
