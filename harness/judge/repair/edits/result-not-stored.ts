import ts from 'typescript';
import { isUnusedValue } from '../../compile/syntax';
import { type EditKind, replacements } from './edit';

/**
 * A sum that stands by itself, as in `count + 1;`. Or a method that returns its answer, where it should have kept it: in the
 * field that it flips, or in one that nothing else sets.
 */
export const resultNotStored: EditKind = (node, names) => {
  if (isUnusedValue(node)) return replacements(node, 0, [node.getText().replace(/^([\w.#]+ [-+]) /, '$1= ')]);
  if (!ts.isReturnStatement(node) || !node.expression) return [];
  const value = node.expression.getText();
  if (/^!this\.#?\w+$/.test(value)) return replacements(node, 0, [`return ${value.slice(1)} = ${value};`]);
  const isIdle = (field: string): boolean => names.timesAssigned(field) <= 1 && names.holds(field, 'boolean');
  const stores = names.fieldsAt(node).filter((field) => isIdle(field) && !value.includes(field));
  return replacements(
    node,
    1,
    stores.map((field) => `return this.${field} = ${value};`),
  );
};
