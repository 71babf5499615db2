import ts from 'typescript';
import { type EditKind, replacements } from './edit';

const MOST_ENTRIES = 30;
const NUMBER = /-?\b\d+\b/g;

/** In a table of pairs of numbers, one that stands twice has taken the place of another pair of the same values. */
export const repeatedEntry: EditKind = (node) => {
  const text = node.getText();
  if (!ts.isArrayLiteralExpression(node.parent) || text.match(NUMBER)?.length !== 2) return [];
  if (node.parent.elements.length > MOST_ENTRIES) return [];
  const written = node.parent.elements.map((each) => each.getText());
  if (written.indexOf(text) === node.parent.elements.indexOf(node as ts.Expression)) return [];
  const values = [...new Set(written.join().match(NUMBER))].slice(0, 4);
  const pairs = values.flatMap((one) => values.map((other) => [one, other]));
  const entries = pairs.map((pair) => text.replace(NUMBER, () => pair.shift() as string));
  return replacements(
    node,
    0,
    entries.filter((entry) => !written.includes(entry)),
  );
};
