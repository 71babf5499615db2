import ts from 'typescript';
import { type EditKind, isCalled, isValueName, replacements } from './edit';

/** One variable or field for another of its type, or the length of the wrong side of a table. */
export const wrongName: EditKind = (node, names) => {
  if (isValueName(node)) {
    const own = node.getText();
    return replacements(node, 1, names.valuesAt(node).filter((other) => names.areAlike(own, other)));
  }
  if (!ts.isPropertyAccessExpression(node) || isCalled(node) || node.expression.kind === ts.SyntaxKind.ThisKeyword) return [];
  const [text, field] = [node.getText(), node.name.text];
  if (field === 'length') return replacements(node, 1, [text.replace(/\[\w+\]\.length$/, '.length'), text.replace(/\.length$/, '[0].length')]);
  // The other fields that are read from a variable of this name.
  const read = [...node.getSourceFile().text.matchAll(/([\w$]+)\.(\w+)\b(?!\()/g)].flatMap(([, on, other]) => (on === node.expression.getText() && on !== 'exports' ? [other] : []));
  return replacements(node.name, 1, [...new Set([...names.fieldsAt(node), ...read])].filter((other) => names.areAlike(field, other)));
};
