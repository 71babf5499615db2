import ts from 'typescript';
import { type EditKind, isCalled, isValueName, replacements } from './edit';

/** One variable or field for another of its type, or the length of the wrong side of a table. */
export const wrongName: EditKind = (node, names) => {
  if (isValueName(node)) {
    const own = node.getText();
    const alike = names.valuesAt(node).filter((other) => other === own || names.areAlike(own, other));
    // Names that are mixed up mostly come in pairs, which are declared one after the other.
    const isTwin = (index: number): boolean =>
      alike.includes(own) && Math.abs(index - alike.indexOf(own)) === 1;
    return alike.flatMap((other, index) => replacements(node, isTwin(index) ? 0.5 : 1.5, [other]));
  }
  if (
    !ts.isPropertyAccessExpression(node) ||
    isCalled(node) ||
    node.expression.kind === ts.SyntaxKind.ThisKeyword
  ) {
    return [];
  }
  const [text, field] = [node.getText(), node.name.text];
  if (field === 'length') {
    return replacements(node, 1, [
      text.replace(/\[\w+\]\.length$/, '.length'),
      text.replace(/\.length$/, '[0].length'),
    ]);
  }
  // The other fields that are read from a variable of this name.
  const read = [...node.getSourceFile().text.matchAll(/([\w$]+)\.(\w+)\b(?!\()/g)].flatMap(([, on, other]) =>
    on === node.expression.getText() && on !== 'exports' ? [other] : [],
  );
  return replacements(
    node.name,
    1,
    [...new Set([...names.fieldsAt(node), ...read])].filter((other) => names.areAlike(field, other)),
  );
};
