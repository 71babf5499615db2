import ts from 'typescript';
import { hasDanglingElse } from '../../compile/syntax';
import { inserting, replacing, type TextChange } from '../../compile/text-change';
import { bodyOf, type EditKind, editOf, replacements, siblingsOf } from './edit';

/** An `if` that is the wrong way round or not needed, an `else` too many or too few, or a semicolon straight after a head. */
export const wrongCondition: EditKind = (node) => {
  const [body, ...more] = bodyOf(node);
  // The compiler keeps the block that was meant to be the body, as the next statement.
  const stray =
    body && more.length === 0 && ts.isEmptyStatement(body) ? [editOf(node, 0, replacing(body, ''))] : [];
  if (!ts.isIfStatement(node)) return stray;
  const { expression, elseStatement } = node;
  const elses = elsesOf(node);
  const before = siblingsOf(node)[siblingsOf(node).indexOf(node) - 1] as ts.Statement | undefined;
  // What stores `true` only where the value is true leaves the old value everywhere else.
  const [head, tail, ...others] = body?.getText().split(/\btrue\b/) ?? [];
  const isHalfACopy = !elseStatement && more.length === 0 && tail !== undefined && others.length === 0;
  return [
    ...stray,
    ...(hasDanglingElse(node)
      ? [editOf(node, 0, inserting((body as ts.IfStatement).thenStatement.end, ' else {} '))]
      : []),
    ...replacements(node, 0.5, [isHalfACopy && head + expression.getText() + tail]),
    editOf(node, 2, replacing(expression, `!(${expression.getText()})`)),
    editOf(node, /^this\.#?\w+$/.test(expression.getText()) ? 1 : 2, replacing(expression, 'true')),
    ...(before && ts.isIfStatement(before) && !before.elseStatement
      ? [editOf(node, 1, inserting(node.getStart(), 'else '))]
      : []),
    ...(elses.length > 0 ? [editOf(node, 1, elses[0])] : []),
    ...(elses.length > 1 && !ts.isIfStatement(node.parent) ? [editOf(node, 1, ...elses)] : []),
  ];
};

/** For each `else if` of a chain, the change that takes away its `else`. */
function elsesOf({ thenStatement, elseStatement }: ts.IfStatement): TextChange[] {
  return elseStatement && ts.isIfStatement(elseStatement)
    ? [{ start: thenStatement.end, end: elseStatement.getStart(), text: ' ' }, ...elsesOf(elseStatement)]
    : [];
}
