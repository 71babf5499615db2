// Knows the lines of a wiring that nearly everyone writes alike, and that are then nearly always right.
import ts from 'typescript';
import type { Statement } from '../../../judge/compile/statements';
import { bodyOf } from '../../../judge/repair/edits/edit';

/** The tests that leave out the cell itself, and those that keep a place on the board, by their comparisons in sorted order. */
const USUAL_TESTS = [
  { skips: true, joint: '&&', parts: '==,==' },
  { skips: true, joint: '&&', parts: '!,!' },
  { skips: false, joint: '||', parts: '!=,!=' },
  { skips: false, joint: '&&', parts: '<,<,>= 0,>= 0' },
  { skips: true, joint: '||', parts: '< 0,< 0,>=,>=' },
];

/** One of the usual tests, or a size that is taken from a constructor's parameters. */
export function isUsualLine({ kind, within, nodes: [node] }: Statement): boolean {
  if (kind !== 'condition') {
    const text = node.getText();
    return within?.name === 'constructor' && /\? .*\.length\b/.test(text) && !/[-+]/.test(text);
  }
  if (!ts.isIfStatement(node)) return false;
  const isSkip = /^(continue|return( false| null| undefined| 0)?);?$/.test(
    bodyOf(node).at(0)?.getText() ?? '',
  );
  return USUAL_TESTS.some(
    ({ skips, joint, parts }) =>
      skips === isSkip && partsOf(node.expression, joint).map(comparisonIn).sort().join() === parts,
  );
}

function partsOf(node: ts.Expression, joint: string): ts.Expression[] {
  return ts.isBinaryExpression(node) && node.operatorToken.getText() === joint
    ? [node.left, node.right].flatMap((side) => partsOf(side, joint))
    : [node];
}

/** The operator, and for `<` and `>=` whether the limit is 0. */
function comparisonIn(node: ts.Expression): string {
  if (!ts.isBinaryExpression(node)) return /^!\w+$/.test(node.getText()) ? '!' : '';
  const operator = node.operatorToken.getText().slice(0, 2);
  return /^[<>]/.test(operator) && node.right.getText() === '0' ? `${operator} 0` : operator;
}
