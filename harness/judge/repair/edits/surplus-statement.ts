import ts from 'typescript';
import { type EditKind, isInnerStatement, isRepeatedReturn, replacements, siblingsOf } from './edit';

/** A statement too many, such as the starter's `throw` at the end of a method that has been written. */
export const surplusStatement: EditKind = (node, names) => {
  if (
    !isInnerStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isIterationStatement(node, false) ||
    ts.isBreakOrContinueStatement(node)
  ) {
    return [];
  }
  const isOnlyStatement = siblingsOf(node).length === 1 && ts.isFunctionLike(node.parent.parent);
  if (isOnlyStatement || ts.isEmptyStatement(node)) return [];
  const [, called = ''] = /^this\.(#?\w+)\(/.exec(node.getText()) ?? [];
  // A method that is there for other callers is the likelier to be called here by mistake.
  const rarity = names.askedFor.includes(called) ? 0.5 : names.timesUsed(called) > 1 ? 1 : 2;
  const isLeftOver =
    (ts.isThrowStatement(node) && ts.isFunctionLike(node.parent.parent)) || isRepeatedReturn(node);
  return replacements(node, isLeftOver ? 0 : rarity, [';']);
};
