import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type Edit, type EditKind, editOf, isInnerStatement, isValueName } from './edit';

/** A statement, or a whole function, that uses each of two parameters where it should use the other. */
export const swappedParameters: EditKind = (node, names) => {
  if (!isInnerStatement(node)) return [];
  const owner = ts.findAncestor(node.parent, ts.isFunctionLike) as ts.SignatureDeclaration;
  const pair = owner.parameters.map(({ name }) => name.getText());
  if (pair.length !== 2 || !names.areAlike(pair[0], pair[1])) return [];
  const usesIn = (scope: ts.Node): ts.Node[] =>
    descendants(scope).filter((each) => isValueName(each) && pair.includes(each.getText()));
  const swapping = (uses: ts.Node[]): Edit =>
    editOf(node, 0.6, ...uses.map((use) => replacing(use, pair[1 - pair.indexOf(use.getText())])));
  const [own, all] = [usesIn(node), usesIn(owner)];
  const hasBoth = (uses: ts.Node[]): boolean => new Set(uses.map((use) => use.getText())).size === 2;
  return [own, ...(own[0] === all[0] && all.length > own.length ? [all] : [])].filter(hasBoth).map(swapping);
};
