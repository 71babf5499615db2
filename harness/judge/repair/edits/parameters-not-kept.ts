import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A constructor that keeps neither of its two parameters in the fields that are there for them. */
export const parametersNotKept: EditKind = (node, names) => {
  const first = ts.isConstructorDeclaration(node) && node.parameters.length === 2 && node.body?.statements[0];
  if (!first) return [];
  const given = node.parameters.map(({ name }) => name.getText());
  const idle = names
    .fieldsAt(node)
    .filter(
      (field) => names.timesAssigned(field) === 0 && given.every((name) => names.areAlike(name, field)),
    );
  return (idle.length === 2 ? [idle, idle.toReversed()] : []).map((fields) => {
    const stores = fields.map((field, index) => `this.${field} = ${given[index]};`);
    return { ...editOf(first, -3, inserting(first.getStart(), stores.join(' '))), isAddition: true };
  });
};
