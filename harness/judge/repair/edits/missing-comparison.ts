import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf } from './edit';

/** A test of two variables against their limits that lacks one of its four parts. */
export const missingComparison: EditKind = (node, names) => {
  if (!ts.isBinaryExpression(node)) return [];
  const [joint, text] = [node.operatorToken.getText(), node.getText()];
  const isWhole = /^(&&|\|\|)$/.test(joint) && !ts.isBinaryExpression(node.parent);
  const bounds = isWhole
    ? [...text.matchAll(/(?<=^|[&|] )([\w +-]+) ([<>])(=?) ([\w.#[\]]+)(?= [&|]|$)/g)]
    : [];
  const variables = [...new Set(bounds.map(([, variable]) => variable))];
  return bounds.flatMap(([, , direction, equals, limit]) => {
    const limits = /^-?\d/.test(limit)
      ? [limit]
      : [
          ...names.valuesAt(node).filter((name) => name !== limit && names.holds(name, 'number')),
          limit.replace(/\.length$/, '[0].length'),
        ];
    return variables
      .filter((variable) => !bounds.some((each) => each[1] === variable && each[2] === direction))
      .flatMap((variable) =>
        limits.map((other) =>
          editOf(node, 0, inserting(node.end, ` ${joint} ${variable} ${direction}${equals} ${other}`)),
        ),
      );
  });
};
