import ts from 'typescript';
import { descendants, isAssigned } from '../../compile/syntax';
import { type EditKind, replacements } from './edit';

/** A result that leaves out one of the function's parameters. */
export const missingOperand: EditKind = (node, names) => {
  const { parent } = node;
  const isResult =
    ts.isReturnStatement(parent) || (ts.isPropertyAssignment(parent) && parent.initializer === node);
  const isStored = ts.isBinaryExpression(parent) && parent.right === node && isAssigned(parent.left);
  const owner =
    (isResult || isStored) &&
    !/^(true|false|new |\[|\{|['"`])/.test(node.getText()) &&
    ts.findAncestor(node, ts.isFunctionLike);
  if (!owner) return [];
  return owner.parameters.flatMap(({ name }) => {
    const own = name.getText();
    const isUnused =
      descendants(owner).filter((each) => ts.isIdentifier(each) && each.text === own).length === 1;
    const isNumber = names.holds(own, 'number') || names.holds(own, 'unknown');
    return isNumber
      ? replacements(
          node,
          isUnused ? 1 : 2.5,
          ['+', '-'].map((operator) => `${own} ${operator} (${node.getText()})`),
        )
      : [];
  });
};
