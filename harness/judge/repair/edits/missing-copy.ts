import ts from 'typescript';
import { type EditKind, isValueName, replacements } from './edit';

/** An array that is given out, kept or changed where a copy of it should be. */
export const missingCopy: EditKind = (node, names) => {
  // A copy of a table's outer array still has the same rows.
  const [, first, second] =
    /^(?:([\w.#]+)\.slice\(\)|\[\.\.\.([\w.#]+)\])$/.exec(ts.isExpression(node) ? node.getText() : '') ?? [];
  if (first || second) return replacements(node, 0, [`structuredClone(${first ?? second})`]);
  // An iterator is used up by the first loop over it.
  if (ts.isCallExpression(node) && ts.isVariableDeclaration(node.parent)) {
    const loops =
      (ts.findAncestor(node, ts.isBlock)?.getText() ?? '').split(` of ${node.parent.name.getText()})`)
        .length - 1;
    return replacements(node, 1, [loops > 1 && `[...${node.getText()}]`]);
  }
  if (!isValueName(node)) return [];
  const { parent } = node;
  const isPassedOn =
    ts.isReturnStatement(parent) ||
    (ts.isVariableDeclaration(parent) && parent.initializer === node) ||
    (ts.isBinaryExpression(parent) &&
      parent.right === node &&
      parent.operatorToken.kind === ts.SyntaxKind.EqualsToken);
  const isChanged =
    ts.isPropertyAccessExpression(parent) && /^(sort|reverse|splice|shift|pop)$/.test(parent.name.text);
  const text = node.getText();
  if (!isChanged && !(isPassedOn && names.holdsArray(text))) return [];
  return replacements(node, 1, [`[...${text}]`, isPassedOn && `structuredClone(${text})`]);
};
