import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A call such as `this.die();`, where only one field should get the value that it stores. */
export const callDoesTooMuch: EditKind = (node, names) => {
  const [, name] = (ts.isExpressionStatement(node) && /^this\.(#?\w+)\(\);$/.exec(node.getText())) || [];
  const called = name && names.methodsAt(node).find((each) => each.name.getText() === name);
  const [, value] = (called && /\bthis\.#?\w+ = (true|false|\d+);/.exec(called.name.parent.getText())) || [];
  const caller = value && ts.findAncestor(node, ts.isClassElement);
  if (!caller || ts.isConstructorDeclaration(caller)) return [];
  const fields = new Set(caller.getText().match(/\bthis\.#?\w+(?= = )/g));
  return replacements(
    node,
    0.25,
    [...fields].map((field) => `${field} = ${value};`),
  );
};
