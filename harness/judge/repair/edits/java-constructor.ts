import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A constructor that is named after its class, as in Java, or is misspelt. It is then a method that nothing calls. */
export const javaConstructor: EditKind = (node) => {
  const isMeant =
    ts.isMethodDeclaration(node) &&
    ts.isClassLike(node.parent) &&
    (node.name.getText() === node.parent.name?.text ||
      /^(con?s\w+[oe]r|_*init_*)$/i.test(node.name.getText())) &&
    !node.parent.members.some(ts.isConstructorDeclaration);
  return isMeant ? replacements(node.name, -3, ['constructor']) : [];
};
