import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A part of a sum or of a condition that should not be there. */
export const surplusOperand: EditKind = (node) => {
  if (!ts.isBinaryExpression(node)) return [];
  const operator = node.operatorToken.getText();
  return /^([-+%*]|&&|\|\|)$/.test(operator)
    ? replacements(node, 1, [node.left.getText(), /^[&|]/.test(operator) && node.right.getText()])
    : [];
};
