import ts from 'typescript';
import { isAssigned } from '../../compile/syntax';
import { type EditKind, isCalled, replacements } from './edit';

const BUILT_IN = /^(to(Lower|Upper)Case|trim|reverse|sort|pop|shift|toString)$/;

/** A method that is named and not called, as in `if (cell.isAlive)`, or a class that is named where an object of it is meant. */
export const missingBrackets: EditKind = (node, names) => {
  if (!ts.isPropertyAccessExpression(node) || isCalled(node) || isAssigned(node)) return [];
  if (
    /^[A-Z]\w*_1\.[A-Z][a-z]\w*$/.test(node.getText()) &&
    (ts.isArrowFunction(node.parent) || /^[^=]+ = [\w.]+$/.test(node.parent.getText()))
  ) {
    return replacements(node, -1, [`new ${node.getText()}()`]);
  }
  return names.holds(node.name.text, 'function') || BUILT_IN.test(node.name.text)
    ? replacements(
        node,
        ts.isCallExpression(node.parent) || ts.isPropertyAccessExpression(node.parent) ? 0 : -2,
        [`${node.getText()}()`],
      )
    : [];
};
