import ts from 'typescript';
import { type EditKind, methodCallAt, replacements } from './edit';

/** An object that is told of all in a group, with nothing to leave out the object itself. */
export const linkToItself: EditKind = (node, names) => {
  const found = ts.isExpressionStatement(node) && methodCallAt(node.expression);
  if (!found || found.call.arguments.length !== 1 || !names.holds(found.name.text, 'function')) return [];
  const [one, other] = [found.on.getText(), found.call.arguments[0].getText()];
  const isObject = (text: string): boolean => names.holds(text, 'object') || text.endsWith(']');
  // Where a test is there already, it is that test which is wrong.
  const hasTest = /[=!]=/.test(
    ts.findAncestor(node, (each) => ts.isIterationStatement(each, false))?.getText() ?? '==',
  );
  return replacements(node, 1, [
    [one, other].every(isObject) && !hasTest && `${one} !== ${other} && ${node.getText()}`,
  ]);
};
