import ts from 'typescript';
import { replacing } from '../../compile/text-change';
import { type Edit, type EditKind, editOf, siblingsOf } from './edit';

const LONGEST_TABLE = 20;

/**
 * Two things in the wrong order: arguments, indexes, entries of a table, the values of two assignments, or the sides of
 * a difference or of a choice.
 */
export const swappedArguments: EditKind = (node, names) => {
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
  if (ts.isExpressionStatement(node) || ts.isVariableStatement(node)) {
    const [first, second] = [node, siblingsOf(node)[siblingsOf(node).indexOf(node) + 1]].map(valueGivenBy);
    const areNumbers = [first, second].every(
      (each) =>
        each &&
        /^[\w.[\]]+$/.test(each.getText()) &&
        (names.holds(each.getText(), 'number') || each.getText().endsWith('.length')),
    );
    return first && second && areNumbers ? swap(0.5, first, second) : [];
  }
  if (
    ts.isArrayLiteralExpression(node) &&
    node.elements.length <= LONGEST_TABLE &&
    node.elements.every((each) => /^(true|false|\d)$/.test(each.getText()))
  ) {
    return node.elements.length > 3
      ? node.elements.slice(1).flatMap((each, index) => swap(-1, node.elements[index], each))
      : [];
  }
  if (ts.isConditionalExpression(node)) return swap(2, node.whenTrue, node.whenFalse);
  return ts.isBinaryExpression(node) && /^[-/]$/.test(node.operatorToken.getText())
    ? swap(2, node.left, node.right)
    : [];
};

function valueGivenBy(statement: ts.Statement | undefined): ts.Expression | undefined {
  if (statement && ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations[0].initializer;
  }
  const assignment = statement && ts.isExpressionStatement(statement) ? statement.expression : undefined;
  return assignment && ts.isBinaryExpression(assignment) ? assignment.right : undefined;
}
