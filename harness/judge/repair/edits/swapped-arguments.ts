import ts from 'typescript';
import { replacing } from '../../compile/text-change';
import { type Edit, type EditKind, editOf } from './edit';

/** Two arguments, two indexes, or the two sides of a difference or of a choice, in the wrong order. */
export const swappedArguments: EditKind = (node) => {
  const swap = (rarity: number, first: ts.Node, second: ts.Node): Edit[] =>
    first.getText() === second.getText()
      ? []
      : [editOf(node, rarity, replacing(first, second.getText()), replacing(second, first.getText()))];
  if (ts.isElementAccessExpression(node) && ts.isElementAccessExpression(node.expression)) {
    const indexes = [node.expression.argumentExpression, node.argumentExpression];
    // Indexes that come in the order of the parameters are seldom the mistake.
    const { parameters = [] } = ts.findAncestor(node, ts.isFunctionLike) ?? {};
    const isInOrder = indexes.every((index, place) => index.getText() === parameters[place]?.name.getText());
    return swap(isInOrder ? 3 : 0, indexes[0], indexes[1]);
  }
  if (ts.isCallOrNewExpression(node) && node.arguments && node.arguments.length > 1) {
    return swap(1, node.arguments[0], node.arguments[1]);
  }
  if (ts.isConditionalExpression(node)) return swap(2, node.whenTrue, node.whenFalse);
  return ts.isBinaryExpression(node) && /^[-/]$/.test(node.operatorToken.getText())
    ? swap(2, node.left, node.right)
    : [];
};
