import ts from 'typescript';
import { descendants, isAssigned, referencesIn } from '../../compile/syntax';
import { inserting, replacing } from '../../compile/text-change';
import { type Edit, type EditKind, editOf, isLoop } from './edit';

/** A variable that each call, each object or each turn of a loop should have had to itself. */
export const sharedVariable: EditKind = (node) => {
  if (ts.isPropertyDeclaration(node)) return withoutStatic(node);
  if (!ts.isVariableDeclaration(node)) return [];
  if (!ts.isSourceFile(node.parent.parent.parent)) return madeForEachTurn(node);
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

/** For a static field that starts as an empty array, or that is given other values. */
function withoutStatic(node: ts.PropertyDeclaration): Edit[] {
  const [, field] = /^static (.+;)$/.exec(node.getText()) ?? [];
  if (!field) return [];
  const name = `${node.parent.name?.text}.${node.name.getText()}`;
  const uses = descendants(node.parent)
    .filter(ts.isPropertyAccessExpression)
    .filter((use) => use.getText() === name);
  if (!field.endsWith('= [];') && !uses.some(isAssigned)) return [];
  return [editOf(node, -1, replacing(node, field), ...uses.map((use) => replacing(use.expression, 'this')))];
}

/** For an empty array that is made before a loop, and handed on inside it. */
function madeForEachTurn(node: ts.VariableDeclaration): Edit[] {
  const owner = node.initializer?.getText() === '[]' && ts.findAncestor(node, ts.isFunctionLike);
  const uses = (owner && referencesIn(owner).get(node.name.getText())) || [];
  return uses
    .filter(({ parent }) => ts.isCallExpression(parent))
    .flatMap((use) => ts.findAncestor(use, (each) => ts.isBlock(each) && isLoop(each.parent)) ?? [])
    .filter((body) => body.pos > node.end)
    .map((body) => ({
      ...editOf(node, 0, inserting(body.getStart() + 1, `let ${node.getText()};`)),
      isMove: true,
    }));
}
