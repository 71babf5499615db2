import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, replacements } from './edit';

/** A field, a variable or a constructor's parameter that starts as `undefined`, or a list that does not start empty. */
export const missingFirstValue: EditKind = (node, names) => {
  const isDeclared =
    ts.isPropertyDeclaration(node) ||
    (ts.isParameter(node) &&
      ts.isConstructorDeclaration(node.parent) &&
      node.parent.parameters.length === 1) ||
    (ts.isVariableDeclaration(node) && ts.isVariableStatement(node.parent.parent));
  if (!isDeclared) return [];
  const name = node.name.getText();
  if (node.initializer) {
    const isList =
      (ts.isPropertyDeclaration(node) || /^(new )?Array\(/.test(node.initializer.getText())) &&
      node.getSourceFile().text.includes(`${name}.push(`);
    return replacements(node.initializer, 0, [isList && '[]']);
  }
  const values = { number: '0', boolean: 'false', string: "''" };
  const [, known] = Object.entries(values).find(([kind]) => names.holds(name, kind)) ?? [];
  return (known ? [known] : names.holds(name, 'unknown') ? ['0', "''", '[]'] : ['[]']).map((value) =>
    editOf(node, 0, inserting(node.name.end, ` = ${value}`)),
  );
};
