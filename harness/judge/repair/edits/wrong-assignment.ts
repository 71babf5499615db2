import ts from 'typescript';
import { type EditKind, methodCallAt, replacements } from './edit';

/** An assignment that goes the wrong way, lacks its `this.`, replaces a list in place of adding to it, or is left out. */
export const wrongAssignment: EditKind = (node, names) => {
  const unused = ts.isExpressionStatement(node) && methodCallAt(node.expression);
  // These methods change nothing, and give a new value.
  if (
    unused &&
    /^(filter|map|concat|slice|trim|replace(All)?|to[A-Z]\w+)$/.test(unused.name.text) &&
    /^[\w.#]+$/.test(unused.on.getText())
  ) {
    return replacements(node, 0, [`${unused.on.getText()} = ${node.getText()}`]);
  }
  if (!ts.isBinaryExpression(node)) return [];
  const [left, operator, right] = [node.left, node.operatorToken, node.right].map((each) => each.getText());
  // In Python, `+=` adds to a list. `push` gives the new length, and not the list.
  if (operator === '+=') {
    return replacements(node, -1, [names.holdsArray(left) && `${left} = ${left}.concat(${right})`]);
  }
  if (operator !== '=') return [];
  if (right.startsWith(`${left}.push(`)) return replacements(node, -1, [right]);
  const isPushedTo =
    /^(new Array\(\w+\)|\[(\w+|\[\])\])/.test(right) && node.getSourceFile().text.includes(`${left}.push(`);
  return [
    ...replacements(node.right, -1, [isPushedTo && '[]']),
    ...replacements(node, 1, [
      ts.isPropertyAccessExpression(node.right) && `${right} = ${left}`,
      ts.isIdentifier(node.left) && `this.${node.getText()}`,
    ]),
    ...replacements(node, 0, [/^\[\w+\]$/.test(right) && `${left}.push(${right.slice(1, -1)})`]),
  ];
};
