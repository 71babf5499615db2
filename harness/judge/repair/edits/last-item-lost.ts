import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, enclosing, isLoop, methodCallAt } from './edit';

/** A loop that stores an item only when it meets the next one, and so never stores the last. */
export const lastItemLost: EditKind = (node) => {
  const found = ts.isExpressionStatement(node) && methodCallAt(node.expression);
  const around =
    found && found.name.text === 'push' && found.call.arguments.length === 1 ? enclosing(node) : [];
  const loop = around.find(isLoop);
  if (!found || !loop || loop === around[0]) return [];
  const store = node.getText();
  return [store, `if (${found.call.arguments[0].getText()}.length > 0) ${store}`].map((text) => ({
    ...editOf(loop, 2, inserting(loop.end, text)),
    isAddition: true,
  }));
};
