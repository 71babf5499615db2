import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, replacements } from './edit';
import type { Names } from './names';

/** A flag or an answer that is fixed or copied, where it should depend on one of the numbers that its method tests for. */
export const missingCase: EditKind = (node, names) => {
  if (ts.isReturnStatement(node) && node.expression?.getText() === 'true') {
    const flags = names.fieldsAt(node).filter((field) => names.holds(field, 'boolean'));
    const answers = flags.flatMap((field) => casesAt(node, names).map((text) => `this.${field}${text}`));
    return replacements(node.expression, 2, answers);
  }
  const [, flag] =
    (ts.isBinaryExpression(node) && /^(this\.#?\w+) = (false|this\.#?\w+)$/.exec(node.getText())) || [];
  if (!flag || !names.holds(flag, 'boolean')) return [];
  return casesAt(node, names).map((text) => ({
    ...editOf(node, 2, inserting(node.end, text)),
    isAddition: true,
  }));
};

function casesAt(node: ts.Node, names: Names): string[] {
  const method = ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '';
  const cases = [...method.matchAll(/\b([a-z]\w*) (?:===?|[<>]=?) ([2-9])\b/g)]
    .filter(([, name]) => names.inScope(node).includes(name))
    .map(([, name, value]) => ` || ${name} === ${value}`);
  return [...new Set(cases)];
}
