import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A constructor that is named after its class, as in Java. It is then a method that nothing calls. */
export const javaConstructor: EditKind = (node) => {
  const isNamedAfterClass =
    ts.isMethodDeclaration(node) &&
    ts.isClassLike(node.parent) &&
    node.name.getText() === node.parent.name?.text &&
    !node.parent.members.some(ts.isConstructorDeclaration);
  return isNamedAfterClass ? replacements(node.name, -3, ['constructor']) : [];
};
