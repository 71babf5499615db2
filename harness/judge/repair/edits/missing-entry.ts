import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, replacements } from './edit';

const MOST_ENTRIES = 30;
const NUMBER = /-?\b\d+\b/g;

/** A table of pairs of numbers that lacks one pair of its values: another stands twice in its place, or it is just left out. */
export const missingEntry: EditKind = (node) => {
  const text = node.getText();
  if (!ts.isArrayLiteralExpression(node.parent) || text.match(NUMBER)?.length !== 2) return [];
  const { elements } = node.parent;
  if (elements.length > MOST_ENTRIES) return [];
  const written = elements.map((each) => each.getText());
  const values = [...new Set(written.join().match(NUMBER))].slice(0, 4);
  const absent = values
    .flatMap((one) => values.map((other) => [one, other]))
    .map((pair) => text.replace(NUMBER, () => pair.shift() as string))
    .filter((entry) => !written.includes(entry));
  if (written.indexOf(text) < elements.indexOf(node as ts.Expression)) return replacements(node, 0, absent);
  return node === elements.at(-1) && absent.length < elements.length
    ? absent.map((entry) => ({ ...editOf(node, 0.5, inserting(node.end, `, ${entry}`)), isAddition: true }))
    : [];
};
