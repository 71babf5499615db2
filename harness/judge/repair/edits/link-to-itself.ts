import ts from 'typescript';
import { type EditKind, methodCallAt, replacements } from './edit';

/** An object that is told of all in a group, with nothing to leave out the object itself, or that is told only of itself. */
export const linkToItself: EditKind = (node, names) => {
  const found = ts.isExpressionStatement(node) && methodCallAt(node.expression);
  if (!found || found.call.arguments.length !== 1 || !names.holds(found.name.text, 'function')) return [];
  const [one, other] = [found.on.getText(), found.call.arguments[0].getText()];
  const isObject = (text: string): boolean => names.holds(text, 'object') || text.endsWith(']');
  if (one === other) return replacements(found.call.arguments[0], 1, otherPlaces(other, names.inScope(node)));
  // Where a test is there already, it is that test which is wrong.
  const hasTest = /[=!]=/.test(
    ts.findAncestor(node, (each) => ts.isIterationStatement(each, false))?.getText() ?? '==',
  );
  return replacements(node, 1, [
    [one, other].every(isObject) && !hasTest && `${one} !== ${other} && ${node.getText()}`,
  ]);
};

/** The same table at each two variables that are declared one after the other. */
function otherPlaces(place: string, variables: readonly string[]): string[] {
  const [, table] = /^(.+)\[\w+\]\[\w+\]$/.exec(place) ?? [];
  const pairs = table ? variables.slice(1).map((name, index) => [name, variables[index]]) : [];
  return pairs.flatMap(([one, other]) => [`${table}[${one}][${other}]`, `${table}[${other}][${one}]`]);
}
