import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A flag that is cleared or copied, where it should be set for one of the numbers that its method tests for. */
export const missingCase: EditKind = (node, names) => {
  const [, flag] =
    (ts.isBinaryExpression(node) && /^(this\.#?\w+) = (false|this\.#?\w+)$/.exec(node.getText())) || [];
  if (!flag || !names.holds(flag, 'boolean')) return [];
  const method = ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '';
  const cases = [...method.matchAll(/\b([a-z]\w*) (?:===?|[<>]=?) ([2-9])\b/g)]
    .filter(([, name]) => names.inScope(node).includes(name))
    .map(([, name, value]) => `${node.getText()} || ${name} === ${value}`);
  return replacements(node, 2, [...new Set(cases)]);
};
