import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { bodyOf, type EditKind, editOf } from './edit';

/** An `if`, or a chain of them, that sets a flag in some cases, and nothing that sets it in the others. */
export const missingElse: EditKind = (node, names) => {
  if (!ts.isIfStatement(node) || node.elseStatement || bodyOf(node).length !== 1) return [];
  const [, flag, value] = /^([\w.#]+) = (true|false);$/.exec(bodyOf(node)[0].getText()) ?? [];
  if (!flag) return [];
  const isChain = ts.isIfStatement(node.parent);
  const others = names
    .valuesAt(node)
    .filter((name) => isChain && name !== flag && names.holds(name, 'boolean'));
  return [String(value === 'false'), ...others].map((other) => ({
    ...editOf(node, isChain ? -0.5 : 1, inserting(node.end, ` else ${flag} = ${other};`)),
    isAddition: true,
  }));
};
