import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, isParameter, methodCallAt } from './edit';

const LONGEST_METHOD = 3000;

/** Of two objects that belong together, only one is told of the other. */
export const oneWayLink: EditKind = (node, names) => {
  const found = ts.isExpressionStatement(node) && ts.isBlock(node.parent) && methodCallAt(node.expression);
  if (!found || found.call.arguments.length !== 1) return [];
  const [one, other] = [found.on.getText(), found.call.arguments[0].getText()];
  const back = `${other}.${found.name.text}(${one});`;
  const isObject = (text: string): boolean => names.holds(text, 'object') || text.endsWith(']');
  if (![one, other].every(isObject) || node.parent.getText().includes(back)) return [];
  // Where other links are made both ways, or a method only links two that it is given, this one was most likely meant to be.
  const bothWays = new RegExp(
    String.raw`^ *(.+)\.${found.name.text.replace('$', '')}\((.+)\);\n *\2\.\w+\(\1\);`,
    'm',
  );
  const method = ts.findAncestor(node, ts.isFunctionLike)?.getText() ?? '';
  const isPairing = [found.on, found.call.arguments[0]].every(isParameter);
  return [
    {
      ...editOf(
        node,
        isPairing || bothWays.test(method.slice(0, LONGEST_METHOD)) ? -1 : 2.5,
        inserting(node.end, back),
      ),
      isAddition: true,
    },
  ];
};
