import ts from 'typescript';
import { isAssigned, referencesIn } from '../../compile/syntax';
import { inserting, replacing } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A variable of the module that each call, or each object, should have had to itself. */
export const sharedVariable: EditKind = (node) => {
  if (!ts.isVariableDeclaration(node) || !ts.isSourceFile(node.parent.parent.parent)) return [];
  const name = node.name.getText();
  const uses = referencesIn(node.getSourceFile()).get(name) ?? [];
  const isEmpty = /^(new (Map|Set)\(\)|\[\]|\{\})$/.test(node.initializer?.getText() ?? '');
  if (!isEmpty && !uses.some(isAssigned)) return [];
  const isOutermostBody = (each: ts.Node): boolean =>
    ts.isBlock(each) &&
    ts.isFunctionLike(each.parent) &&
    !ts.findAncestor(each.parent.parent, ts.isFunctionLike);
  const [user, ...others] = new Set(uses.map((use) => ts.findAncestor(use, isOutermostBody)));
  if (user && others.length === 0) {
    return [editOf(node, 0, inserting(user.getStart() + 1, `let ${node.getText()};`))];
  }
  const [owner, ...otherOwners] = new Set(uses.map((use) => ts.findAncestor(use, ts.isClassLike)));
  return owner && otherOwners.length === 0
    ? [
        editOf(
          node,
          -1,
          inserting(owner.members.pos, `${node.getText()};`),
          ...uses.map((use) => replacing(use, `this.${name}`)),
        ),
      ]
    : [];
};
