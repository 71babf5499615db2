import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** In a table of pairs, one that stands twice has taken the place of another pair of the same values. */
export const repeatedEntry: EditKind = (node) => {
  if (
    !ts.isArrayLiteralExpression(node) ||
    node.elements.length !== 2 ||
    !ts.isArrayLiteralExpression(node.parent)
  ) {
    return [];
  }
  const entries = node.parent.elements.filter(ts.isArrayLiteralExpression);
  const written = entries.map((each) => each.getText());
  if (written.indexOf(node.getText()) === entries.indexOf(node)) return [];
  const values = [
    ...new Set(entries.flatMap(({ elements }) => elements.map((each) => each.getText()))),
  ].slice(0, 4);
  return replacements(
    node,
    0,
    values
      .flatMap((one) => values.map((other) => `[${one}, ${other}]`))
      .filter((pair) => !written.includes(pair)),
  );
};
