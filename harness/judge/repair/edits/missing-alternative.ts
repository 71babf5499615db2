import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A test for one number, where the number next to it should do too. */
export const missingAlternative: EditKind = (node) => {
  if (!ts.isBinaryExpression(node)) return [];
  const [left, operator, right] = [node.left, node.operatorToken, node.right].map((part) => part.getText());
  if (!/^===?$/.test(operator) || !/^[1-9]$/.test(right)) return [];
  const texts = [1, -1].map((step) => `(${node.getText()} || ${left} ${operator} ${Number(right) + step})`);
  return replacements(node, 0.5, texts);
};
