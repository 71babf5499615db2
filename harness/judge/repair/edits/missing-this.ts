import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type Edit, type EditKind, editOf, isValueName, replacements } from './edit';
import type { Names } from './names';

/** A field or a method that is named without `this.`, as Java allows, or a variable that is named with it. */
export const missingThis: EditKind = (node, names) => {
  if (ts.isStatement(node) && !ts.isBlock(node)) return withoutThis(node, names);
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

function withoutThis(statement: ts.Statement, names: Names): Edit[] {
  const isSimple = ts.isExpressionStatement(statement) || ts.isReturnStatement(statement);
  const uses = (isSimple ? descendants(statement) : [])
    .filter(ts.isPropertyAccessExpression)
    .filter(
      (use) =>
        isValueName(use) &&
        !names.fieldsAt(use).includes(use.name.text) &&
        names.inScope(use).includes(use.name.text),
    );
  return uses.length > 0 ? [editOf(uses[0], -2, ...uses.map((use) => replacing(use, use.name.text)))] : [];
}
