import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, methodCallAt } from './edit';

/** Of two objects that belong together, only one is told of the other. */
export const oneWayLink: EditKind = (node, names) => {
  const found = ts.isExpressionStatement(node) && ts.isBlock(node.parent) && methodCallAt(node.expression);
  if (!found || found.call.arguments.length !== 1) return [];
  const [one, other] = [found.on.getText(), found.call.arguments[0].getText()];
  const back = `${other}.${found.name.text}(${one});`;
  return [one, other].every((name) => names.holds(name, 'object')) && !node.parent.getText().includes(back)
    ? [{ ...editOf(node, 2.5, inserting(node.end, back)), isAddition: true }]
    : [];
};
