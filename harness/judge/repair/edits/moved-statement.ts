import ts from 'typescript';
import { inserting, replacing, type TextChange } from '../../compile/text-change';
import {
  bodyOf,
  type EditKind,
  editOf,
  enclosing,
  isInnerStatement,
  isRepeatedReturn,
  siblingsOf,
} from './edit';

/** A statement that comes too soon or too late, or on the wrong side of a brace. */
export const movedStatement: EditKind = (node) => {
  if (!isInnerStatement(node) || ts.isThrowStatement(node)) return [];
  // To move these comes to taking away an `else` or a `return`, which other kinds of edit do and can say.
  if (
    isRepeatedReturn(node) ||
    (ts.isIfStatement(node) && (node.parent as ts.IfStatement).elseStatement === node)
  ) {
    return [];
  }
  const [siblings, text, gone] = [siblingsOf(node), node.getText(), replacing(node, ';')];
  const index = siblings.indexOf(node);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]] as (ts.Statement | undefined)[];
  const [first, last] = [bodyOf(next).at(0), bodyOf(previous).at(-1)];
  const joined = (inside: ts.Statement, both: string): TextChange =>
    replacing(inside, ts.isBlock(inside.parent) ? both : `{ ${both} }`);
  const isCall = ts.isExpressionStatement(node) && /^(this\.#?\w+ = )?[\w.#]+\(/.test(text);
  // A constructor's call of a helper may come before the fields that the helper needs are set.
  const afterStores = siblings.findIndex(
    (each, at) => at > index && !/^this\.#?\w+ = \w+;$/.test(each.getText()),
  );
  const lastStore = siblings[(afterStores < 0 ? siblings.length : afterStores) - 1];
  return [
    isCall &&
      lastStore !== node &&
      lastStore !== next &&
      editOf(node, 0, gone, inserting(lastStore.end, text)),
    next && editOf(node, isCall ? 1 : 2, replacing(node, next.getText()), replacing(next, text)),
    siblings.length > index + 2 && editOf(node, 3, gone, inserting(siblings[siblings.length - 1].end, text)),
    index > 1 && editOf(node, 3, inserting(siblings[0].getStart(), text), gone),
    // Into the loop or the condition beside it, and out of those around it.
    first && editOf(node, 1, gone, joined(first, `${text} ${first.getText()}`)),
    last &&
      !/^(break|continue|return|throw)\b/.test(last.getText()) &&
      editOf(node, 1, joined(last, `${last.getText()} ${text}`), gone),
    ...enclosing(node)
      .slice(0, 2)
      .flatMap((outer) => [
        editOf(node, 1, gone, inserting(outer.end, text)),
        editOf(node, 2, inserting(outer.getStart(), text), gone),
      ]),
  ].flatMap((edit) => (edit ? [{ ...edit, isMove: true }] : []));
};
