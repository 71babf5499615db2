// prettier-ignore
import ts from 'typescript';
import { type EditKind, methodCallAt, replacements } from './edit';

const TWINS = [
  ['min', 'max'],
  ['some', 'every'],
  ['map', 'filter', 'find'],
  ['push', 'unshift'],
  ['pop', 'shift'],
  ['slice', 'splice'],
  ['floor', 'ceil', 'round'],
  ['indexOf', 'lastIndexOf'],
  ['replace', 'replaceAll'],
  ['startsWith', 'endsWith', 'includes'],
  ['toLowerCase', 'toUpperCase'],
  ['keys', 'values'],
];

/** A call of one method or function for another that takes as many arguments. */
export const wrongMethod: EditKind = (node, names) => {
  if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
    const own = names.functions.filter(
      (each) =>
        each.getSourceFile() === node.getSourceFile() && each.parameters.length === node.arguments.length,
    );
    return replacements(
      node.expression,
      2,
      own.map(({ name }) => name?.text),
    );
  }
  const found = methodCallAt(node);
  if (!found) return [];
  const { call, on, name } = found;
  const isBuiltIn =
    !names.holds(name.text, 'function') &&
    [Array, Array.prototype, Math, String.prototype].some((each) => name.text in each);
  const methods = isBuiltIn
    ? []
    : [
        ...names.methodsAt(node),
        ...(on.kind === ts.SyntaxKind.ThisKeyword ? [] : names.methodsElsewhere(node)),
      ];
  // What the assignment asks of this very class is called from outside.
  const isForOutside = (other: string): boolean =>
    names.askedFor.includes(other) &&
    (on.kind === ts.SyntaxKind.ThisKeyword ||
      !names.methodsElsewhere(node).some((each) => each.name.getText() === other));
  const isUnused = (other: string): boolean => names.timesUsed(other) === 0 && !isForOutside(other);
  const alike = methods
    .filter(({ parameters }) => parameters.length === call.arguments.length)
    .map((each) => each.name.getText());
  return [
    // One that is never called is the likeliest to have been meant.
    ...[...new Set(alike)].flatMap((other) => replacements(name, isUnused(other) ? -1.5 : 1, [other])),
    ...replacements(name, 0, TWINS.find((twins) => twins.includes(name.text)) ?? []),
  ];
};
