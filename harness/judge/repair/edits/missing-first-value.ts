import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A field or a variable that starts as `undefined`. */
export const missingFirstValue: EditKind = (node, names) => {
  const isDeclared =
    ts.isPropertyDeclaration(node) ||
    (ts.isVariableDeclaration(node) && ts.isVariableStatement(node.parent.parent));
  if (!isDeclared || node.initializer) return [];
  const name = node.name.getText();
  const values = { number: '0', boolean: 'false', string: "''" };
  const [, known] = Object.entries(values).find(([kind]) => names.holds(name, kind)) ?? [];
  return (known ? [known] : names.holds(name, 'unknown') ? ['0', "''", '[]'] : ['[]']).map((value) =>
    editOf(node, 0, inserting(node.name.end, ` = ${value}`)),
  );
};
