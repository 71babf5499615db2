import ts from 'typescript';
import { type EditKind, editOf } from './edit';

/** A `const` that is given another value, which in JavaScript no compiler notices. */
export const changingConstant: EditKind = (node) => {
  if (!ts.isVariableDeclarationList(node) || !(node.flags & ts.NodeFlags.Const)) return [];
  const scope = node.parent.parent.getText();
  const isChanged = node.declarations.some(
    ({ name }) =>
      ts.isIdentifier(name) &&
      new RegExp(
        `(?<!(const|let) |[.\\w])${name.text.replaceAll('$', '\\$')}\\s*([-+*/]?=(?![=>])|\\+\\+|--)`,
      ).test(scope),
  );
  const start = node.getStart();
  return isChanged ? [editOf(node, 0, { start, end: start + 'const'.length, text: 'let' })] : [];
};
