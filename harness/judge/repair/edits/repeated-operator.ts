import ts from 'typescript';
import { groupBy } from '../../../group';
import { descendants } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

const OTHER: Readonly<Record<string, string | undefined>> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };

/** The same wrong comparison in each part of one condition, as in `row > 0 && col > 0`. */
export const repeatedOperator: EditKind = (node) => {
  if (!isJoining(node) || isJoining(node.parent)) return [];
  const operators = descendants(node)
    .filter(ts.isBinaryExpression)
    .map(({ operatorToken }) => operatorToken);
  return [...groupBy(operators, (each) => [each.getText()])].flatMap(([operator, all]) => {
    const other = OTHER[operator];
    return other && all.length > 1 ? [editOf(node, 0, ...all.map((each) => replacing(each, other)))] : [];
  });
};

function isJoining(node: ts.Node): boolean {
  return ts.isBinaryExpression(node) && ['&&', '||'].includes(node.operatorToken.getText());
}
