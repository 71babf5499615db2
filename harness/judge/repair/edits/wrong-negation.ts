import ts from 'typescript';
import { isAssigned } from '../../compile/syntax';
import { type EditKind, isValueName, methodCallAt, replacements } from './edit';

/** A `!` too many or too few. */
export const wrongNegation: EditKind = (node, names) => {
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    return replacements(node, 0, [node.operand.getText()]);
  }
  const method = methodCallAt(node)?.name.text;
  const isBoolean =
    method === undefined
      ? isValueName(node) && names.holds(node.getText(), 'boolean') && !isAssigned(node)
      : names.holds(`${method}()`, 'boolean') || /^(includes|has|some|every)$/.test(method);
  return isBoolean ? replacements(node, 1, [`!${node.getText()}`]) : [];
};
