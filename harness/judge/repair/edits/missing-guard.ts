import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { type EditKind, isInnerStatement, isParameter, replacements } from './edit';

/** A statement that throws now and then, for want of a test before it. */
export const missingGuard: EditKind = (node, names) => {
  if (!isInnerStatement(node) || (!ts.isExpressionStatement(node) && !ts.isIfStatement(node))) return [];
  const text = node.getText();
  // An item that is not there is stored without any error, which comes only when it is used.
  const given = descendants(node)
    .filter(ts.isCallExpression)
    .flatMap((call) =>
      call.arguments.filter(
        (each) =>
          ts.isElementAccessExpression(each) ||
          ts.isCallExpression(each) ||
          (names.holds(each.getText(), 'object') && !isParameter(each)),
      ),
    );
  // Whoever catches an error at the edge has forgotten that a missing item gives none.
  if (given.length > 0 && ts.isExpressionStatement(node) && ts.isTryStatement(node.parent.parent)) {
    return replacements(node, 0, [`if (${given[0].getText()}) ${text}`]);
  }
  const guarded = [
    text,
    ...(ts.isExpressionStatement(node) && given.length > 0 ? [`if (${given[0].getText()}) ${text}`] : []),
  ];
  return replacements(
    node,
    3,
    guarded.map((each) => `try { ${each} } catch {}`),
  ).map((edit) => ({ ...edit, hidesCrash: true }));
};
