import ts from 'typescript';
import { replacing } from '../../compile/text-change';
import {
  bodyOf,
  type Edit,
  type EditKind,
  editOf,
  isInnerStatement,
  isRepeatedReturn,
  replacements,
  siblingsOf,
} from './edit';

/** A statement too many, such as the starter's `throw` at the end of a method that has been written. */
export const surplusStatement: EditKind = (node, names) => {
  if (
    !isInnerStatement(node) ||
    ts.isVariableStatement(node) ||
    ts.isIterationStatement(node, false) ||
    ts.isBreakOrContinueStatement(node)
  ) {
    return [];
  }
  const isOnlyStatement = siblingsOf(node).length === 1 && ts.isFunctionLike(node.parent.parent);
  if (isOnlyStatement || ts.isEmptyStatement(node)) return [];
  // Where a condition only leaves the method, it is the condition that is wrong.
  const around = ts.isBlock(node.parent) ? node.parent.parent : node.parent;
  if (onlyLeaves(around)) return [];
  if (onlyLeaves(node)) return replacements(node, 0.5, [';']);
  const [, called = ''] = /^this\.(#?\w+)\(/.exec(node.getText()) ?? [];
  // A method that is there for other callers is the likelier to be called here by mistake.
  const rarity = names.askedFor.includes(called) ? 0.5 : names.timesUsed(called) > 1 ? 1 : 2;
  const isLeftOver =
    (ts.isThrowStatement(node) && ts.isFunctionLike(node.parent.parent)) || isRepeatedReturn(node);
  return [...replacements(node, isLeftOver ? 0 : rarity, [';']), ...withoutSeries(node)];
};

/** As in `if (isDone) return;`, with no `else`. */
function onlyLeaves(node: ts.Node): boolean {
  const [first, ...more] = ts.isIfStatement(node) && !node.elseStatement ? bodyOf(node) : [];
  return more.length === 0 && /^(return;|throw\b)/.test(first?.getText() ?? '');
}

/** Calls that differ only in their plain numbers, as when a student has set up a case to try the code on. */
function withoutSeries(first: ts.Statement): Edit[] {
  const formOf = (each?: ts.Node): string | undefined => each?.getText().replace(/\d+/g, '0');
  const [siblings, form] = [siblingsOf(first), formOf(first) as string];
  if (!/^[\w.#]+[[(]0(\]\[|, )0\b[^-+]*$/.test(form)) return [];
  const index = siblings.indexOf(first);
  if (formOf(siblings[index - 1]) === form) return [];
  const series = siblings.slice(index).filter((each) => formOf(each) === form);
  return series.length > 1 ? [editOf(first, 0, ...series.map((each) => replacing(each, ';')))] : [];
}
