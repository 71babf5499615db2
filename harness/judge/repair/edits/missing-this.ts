import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A field or a method that is named without `this.`, as Java allows. */
export const missingThis: EditKind = (node, names) => {
  if (
    !ts.isIdentifier(node) ||
    (node.parent as ts.NamedDeclaration).name === node ||
    names.inScope(node).includes(node.text)
  ) {
    return [];
  }
  const members = [...names.fieldsAt(node), ...names.methodsAt(node).map(({ name }) => name.getText())];
  return replacements(
    node,
    0,
    members.filter((name) => name.replace('#', '') === node.text).map((name) => `this.${name}`),
  );
};
