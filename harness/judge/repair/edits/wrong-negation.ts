import ts from 'typescript';
import { isAssigned } from '../../compile/syntax';
import { type EditKind, isValueName, methodCallAt, replacements } from './edit';

/** A `!` too many or too few. */
export const wrongNegation: EditKind = (node, names) => {
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken) {
    // A flag that is flipped under some condition may be meant to be set.
    const isFlip = node.parent.getText() === `${node.operand.getText()} = ${node.getText()}`;
    const isSometimes = isFlip && ts.findAncestor(node, ts.isIfStatement) !== undefined;
    return replacements(node, 0, [node.operand.getText(), isSometimes && 'true']);
  }
  const method = methodCallAt(node)?.name.text;
  const isBoolean =
    method === undefined
      ? isValueName(node) && names.holds(node.getText(), 'boolean') && !isAssigned(node)
      : names.holds(`${method}()`, 'boolean') || /^(includes|has|some|every)$/.test(method);
  return isBoolean ? replacements(node, 1, [`!${node.getText()}`]) : [];
};
