import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A flag that is cleared or copied, where it should be set for one of the numbers that its method tests for. */
export const missingCase: EditKind = (node, names) => {
  const [, flag] =
    (ts.isBinaryExpression(node) && /^(this\.#?\w+) = (false|this\.#?\w+)$/.exec(node.getText())) || [];
  if (!flag || !names.holds(flag, 'boolean')) return [];
  const method = ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '';
  const cases = [...method.matchAll(/\b([a-z]\w*) (?:===?|[<>]=?) ([2-9])\b/g)]
    .filter(([, name]) => names.inScope(node).includes(name))
    .map(([, name, value]) => ` || ${name} === ${value}`);
  return [...new Set(cases)].map((text) => ({
    ...editOf(node, 2, inserting(node.end, text)),
    isAddition: true,
  }));
};
