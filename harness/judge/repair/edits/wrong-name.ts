import ts from 'typescript';
import { scopeOf } from '../../compile/syntax';
import { type EditKind, isCalled, isValueName, replacements } from './edit';

/** One variable or field for another of its type, or the length of the wrong side of a table. */
export const wrongName: EditKind = (node, names) => {
  const [, flipped] =
    (ts.isBinaryExpression(node) && /^this\.(#?\w+) = !this\.\1$/.exec(node.getText())) || [];
  if (flipped) {
    const flags = names.fieldsAt(node).filter((field) => names.holds(field, 'boolean'));
    return replacements(
      node,
      0.5,
      flags.map((field) => `this.${field} = !this.${field}`),
    );
  }
  // A method that only calls itself, or gives itself back, was meant to give a field.
  const isWhole = ts.isCallExpression(node) || ts.isReturnStatement(node.parent);
  const method = isWhole && ts.findAncestor(node, ts.isMethodDeclaration);
  if (
    method &&
    method.body?.statements.length === 1 &&
    node.getText().replace(/\(\)$/, '') === `this.${method.name.getText()}`
  ) {
    return replacements(
      node,
      0,
      names.fieldsAt(node).map((field) => `this.${field}`),
    );
  }
  if (isValueName(node)) {
    const own = node.getText();
    const local = names.valuesAt(node);
    const known = local.includes(own) ? local : [...local, ...scopeOf(node.getSourceFile())];
    const alike = known.filter((other) => other === own || names.areAlike(own, other));
    // Names that are mixed up mostly come in pairs, which are declared one after the other.
    const isTwin = (index: number): boolean =>
      alike.includes(own) && Math.abs(index - alike.indexOf(own)) === 1;
    // A size that is not known here may be had from a table.
    const sizes = (known.includes(own) ? [] : local)
      .filter((name) => names.holds(name, 'object[][]'))
      .flatMap((table) => [`${table}.length`, `${table}[0].length`]);
    return [
      ...alike.flatMap((other, index) => replacements(node, isTwin(index) ? 0.5 : 1.5, [other])),
      ...replacements(node, 1, sizes),
    ];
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
  const read = names.membersOf(node.expression);
  return replacements(
    node.name,
    1,
    [...new Set([...names.fieldsAt(node), ...read])].filter((other) => names.areAlike(field, other)),
  );
};
