import ts from 'typescript';
import { descendants, droppedResultOf, isUnusedValue } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type EditKind, editOf, replacements } from './edit';

/**
 * A sum that stands by itself, as in `count + 1;`. Or a method that returns its answer, where it should have kept it: in the
 * field that it flips, or in one that nothing else sets.
 */
export const resultNotStored: EditKind = (node, names) => {
  const isIdleStep = ts.isForStatement(node.parent) && node.parent.incrementor === node;
  if (isUnusedValue(node) || isIdleStep) {
    return replacements(node, 0, [node.getText().replace(/^([\w.#]+ [-+]) /, '$1= ')]);
  }
  if (droppedResultOf(node)) {
    return replacements(
      node,
      -1,
      names.fieldsAt(node).map((field) => `this.${field} = ${node.getText()}`),
    );
  }
  if (!ts.isReturnStatement(node) || !node.expression) return [];
  const value = node.expression.getText();
  if (/^!this\.#?\w+$/.test(value)) return replacements(node, 0, [`return ${value.slice(1)} = ${value};`]);
  // Where other branches store their answer, this one was meant to.
  const [, stored] =
    /\b(this\.#?\w+) = (true|false);/.exec(ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '') ?? [];
  if (stored) return replacements(node, 0, [`return ${stored} = ${value};`]);
  const isIdle = (field: string): boolean => names.timesAssigned(field) <= 1 && names.holds(field, 'boolean');
  const stores = names.fieldsAt(node).filter((field) => isIdle(field) && !value.includes(field));
  const owner = ts.findAncestor(node, ts.isFunctionLike) ?? node;
  const returns = descendants(owner)
    .filter(ts.isReturnStatement)
    .filter((each) => each.expression && ts.findAncestor(each, ts.isFunctionLike) === owner);
  return (node === returns.at(-1) ? stores : []).map((field) =>
    editOf(
      node,
      1,
      ...returns
        .toReversed()
        .map((each) => replacing(each, each.getText().replace('return', `return this.${field} =`))),
    ),
  );
};
