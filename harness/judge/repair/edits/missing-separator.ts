import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** Two values that are joined into one text with nothing between them, as for the key of a map. */
export const missingSeparator: EditKind = (node) => {
  if (ts.isTemplateExpression(node) && /^`\$\{[^}]+\}\$\{[^}]+\}`$/.test(node.getText())) {
    return [editOf(node, 0, inserting(node.templateSpans[0].literal.getStart() + 1, ','))];
  }
  const joinsTexts = /^(['"]{2} \+ \w+|\w+ \+ ['"]{2}|String\(\w+\)|\w+\.toString\(\)) \+ [\w.()]+$/;
  return ts.isBinaryExpression(node) && joinsTexts.test(node.getText())
    ? [editOf(node, 0, inserting(node.left.end, " + ','"))]
    : [];
};
