import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A variable of the module that each call should have had to itself. */
export const sharedVariable: EditKind = (node) => {
  const isEmpty =
    ts.isVariableDeclaration(node) &&
    /^(new (Map|Set)\(\)|\[\]|\{\}|0|''|"")$/.test(node.initializer?.getText() ?? '');
  if (!isEmpty || !ts.isSourceFile(node.parent.parent.parent)) return [];
  const uses = descendants(node.getSourceFile()).filter(
    (each) => ts.isIdentifier(each) && each !== node.name && each.text === node.name.getText(),
  );
  const [user, ...others] = new Set(
    uses.map((use) =>
      ts.findAncestor(
        use,
        (each) =>
          ts.isBlock(each) &&
          ts.isFunctionLike(each.parent) &&
          !ts.findAncestor(each.parent.parent, ts.isFunctionLike),
      ),
    ),
  );
  return user && others.length === 0
    ? [editOf(node, 0, inserting(user.getStart() + 1, `let ${node.getText()};`))]
    : [];
};
