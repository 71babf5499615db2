import ts from 'typescript';
import { type EditKind, isBoundOfMakingLoop, replacements } from './edit';

/** A bound, a size or an index that lacks its `- 1` or `+ 1`. */
export const offByOne: EditKind = (node, names) => {
  const { parent } = node;
  const isBound =
    ts.isBinaryExpression(parent) &&
    parent.right === node &&
    /^[<>]/.test(parent.operatorToken.getText()) &&
    !ts.isNumericLiteral(node);
  const isIndex =
    ts.isElementAccessExpression(parent) &&
    parent.argumentExpression === node &&
    (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node));
  const isGiven =
    (ts.isCallOrNewExpression(parent) && parent.expression !== node) ||
    ((ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent)) && parent.initializer === node);
  if (!isBound && !isIndex && !isGiven) return [];
  const text = node.getText();
  if (isGiven && !text.endsWith('.length') && !names.holds(text, 'number')) return [];
  const rarity = isIndex && !text.endsWith('.length') ? 2 : 1;
  const isClamped = ts.isCallExpression(parent) && parent.expression.getText() === 'Math.min';
  return [
    ...replacements(node, isClamped ? -0.5 : rarity, [`${text} - 1`]),
    ...replacements(node, isBoundOfMakingLoop(parent) ? 3 : rarity, [`${text} + 1`]),
  ];
};
