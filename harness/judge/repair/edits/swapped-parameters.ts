import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { replacing } from '../../compile/text-change';
import { type EditKind, editOf, isInnerStatement, isValueName } from './edit';

/** A statement that uses each of its function's two parameters where it should use the other. */
export const swappedParameters: EditKind = (node, names) => {
  if (!isInnerStatement(node)) return [];
  const { parameters } = ts.findAncestor(node.parent, ts.isFunctionLike) as ts.SignatureDeclaration;
  const pair = parameters.map(({ name }) => name.getText());
  if (pair.length !== 2 || !names.areAlike(pair[0], pair[1])) return [];
  const uses = descendants(node).filter((each) => isValueName(each) && pair.includes(each.getText()));
  if (uses.length !== 2 || uses[0].getText() === uses[1].getText()) return [];
  return [editOf(node, 0.5, replacing(uses[0], uses[1].getText()), replacing(uses[1], uses[0].getText()))];
};
