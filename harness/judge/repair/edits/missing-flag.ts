import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** A regular expression that finds only the first match, or only one case. */
export const missingFlag: EditKind = (node) => {
  if (!ts.isRegularExpressionLiteral(node)) return [];
  const flags = node.text.slice(node.text.lastIndexOf('/'));
  return replacements(
    node,
    0,
    ['g', 'i'].map((flag) => !flags.includes(flag) && node.text + flag),
  );
};
