import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { bodyOf, type EditKind, editOf } from './edit';

/** An `if` that sets a flag one way, and nothing that sets it the other. */
export const missingElse: EditKind = (node) => {
  if (!ts.isIfStatement(node) || node.elseStatement || bodyOf(node).length !== 1) return [];
  const [, flag, value] = /^([\w.#]+) = (true|false);$/.exec(bodyOf(node)[0].getText()) ?? [];
  return flag
    ? [{ ...editOf(node, 1, inserting(node.end, ` else ${flag} = ${value === 'false'};`)), isAddition: true }]
    : [];
};
