import ts from 'typescript';
import { stepSkippedBy } from '../../compile/syntax';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, isInnerStatement, isRepeatedReturn, replacements } from './edit';

/** A `break`, `continue` or `return` that leaves a loop too soon, or one that is missing. */
export const wrongJump: EditKind = (node) => {
  if (ts.isCaseClause(node) && node.statements.length > 0 && !/\b(break|return)\b/.test(node.getText())) {
    return [
      {
        ...editOf(node.statements[node.statements.length - 1], 0, inserting(node.end, 'break;')),
        isAddition: true,
      },
    ];
  }
  if (!isInnerStatement(node)) return [];
  if (ts.isBreakOrContinueStatement(node) || (ts.isReturnStatement(node) && !node.expression)) {
    const step = stepSkippedBy(node)?.getText();
    return replacements(node, 0, [step && `{ ${step} continue; }`, 'continue;', 'break;', ';']);
  }
  const isInLoop = ts.findAncestor(node.parent, (each) => ts.isIterationStatement(each, false)) !== undefined;
  if (ts.isReturnStatement(node)) {
    return replacements(
      node,
      isRepeatedReturn(node) ? 0 : 1,
      isInLoop ? ['continue;', `${node.expression?.getText()};`] : [],
    );
  }
  if (!ts.isIfStatement(node) || !ts.isBlock(node.thenStatement) || node.elseStatement) return [];
  const jumps = [...(isInLoop ? ['continue;', 'break;'] : []), 'return;'];
  return jumps.map((jump, index) => ({
    ...editOf(node, index === 0 ? 2 : 3, inserting(node.thenStatement.end - 1, jump)),
    isAddition: true,
  }));
};
