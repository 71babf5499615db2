import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, enclosing, isLoop, replacements, siblingsOf } from './edit';

/** A value that is worked out, and not given back. */
export const missingReturn: EditKind = (node, names) => {
  if (
    ts.isExpressionStatement(node) &&
    siblingsOf(node).at(-1) === node &&
    !/[^=!<>]=[^=>]/.test(node.getText().replace(/\(.*/s, ''))
  ) {
    const owner = ts.findAncestor(node, ts.isFunctionLike);
    if (
      !owner ||
      ts.isConstructorDeclaration(owner) ||
      enclosing(node).some((each) => isLoop(each) && each.pos > owner.pos)
    ) {
      return [];
    }
    const isCallback = ts.isArrowFunction(owner) && !descendants(owner).some(ts.isReturnStatement);
    const printed = /^console\.log(\([^,]+\);)$/.exec(node.getText())?.[1];
    return replacements(node, isCallback || printed ? 0 : 2, [`return ${printed ?? node.getText()}`]);
  }
  const isBody =
    ts.isBlock(node) && ts.isFunctionLike(node.parent) && !ts.isConstructorDeclaration(node.parent);
  const last = isBody ? node.statements.at(-1) : undefined;
  if (!last || ts.isReturnStatement(last) || ts.isThrowStatement(last)) return [];
  const returns = descendants(node).some(ts.isReturnStatement) ? ['false', 'true'] : [];
  return [...names.inScope(last).slice(0, 4), ...returns].map((value) => ({
    ...editOf(last, 2, inserting(node.end - 1, `return ${value};`)),
    isAddition: true,
  }));
};
