import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, isInnerStatement, replacements } from './edit';

/** A declaration that hides a field, or an outer variable, of the same name. */
export const hiddenVariable: EditKind = (node, names) => {
  if (
    !isInnerStatement(node) ||
    !ts.isVariableStatement(node) ||
    node.declarationList.declarations.length > 1
  ) {
    return [];
  }
  const [declaration] = node.declarationList.declarations;
  const [name, text] = [declaration.name.getText(), node.getText()];
  const [hidesField, store] = [names.fieldsAt(node).includes(name), `this.${name} = ${name};`];
  const hidesVariable =
    ts.isBlock(node.parent) &&
    !ts.isFunctionLike(node.parent.parent) &&
    names.inScope(node.parent).includes(name);
  return [
    ...(declaration.initializer
      ? replacements(node, 0, [hidesField && `${text} ${store}`, hidesVariable && text.replace(/^\w+ /, '')])
      : []),
    ...replacements(node, 0.5, [hidesVariable && ';']),
    ...(hidesField && ts.isBlock(node.parent)
      ? [editOf(node, 0, inserting(node.parent.end - 1, store))]
      : []),
  ];
};
