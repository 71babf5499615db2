import ts from 'typescript';
import { type EditKind, isLoop, replacements } from './edit';

/**
 * For each operator, the second tests with which it holds for two numbers in a row, or for all but those. Each has a
 * joint, an operator, and how far its number is from the first.
 */
const SECOND_TESTS: Readonly<Record<string, readonly (readonly [string, string, number])[] | undefined>> = {
  '==': [
    ['||', '===', 1],
    ['||', '===', -1],
  ],
  '>=': [['&&', '<=', 1]],
  '<=': [['&&', '>=', -1]],
  '>': [
    ['&&', '<=', 2],
    ['||', '<', -1],
  ],
  '<': [
    ['||', '>', 1],
    ['&&', '>=', -2],
  ],
};

/** A test against one small number, where it takes two. */
export const missingAlternative: EditKind = (node) => {
  if (!ts.isBinaryExpression(node) || isLoop(node.parent) || !/^[1-9]$/.test(node.right.getText())) return [];
  const operator = node.operatorToken.getText().slice(0, 2);
  const texts = (SECOND_TESTS[operator] ?? []).map(
    ([joint, second, step]) =>
      `(${node.getText()} ${joint} ${node.left.getText()} ${second} ${Number(node.right.getText()) + step})`,
  );
  return replacements(node, operator === '==' ? 0.5 : 1, texts);
};
