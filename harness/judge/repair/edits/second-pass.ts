import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { inserting, replacing } from '../../compile/text-change';
import { type EditKind, editOf, enclosing, isInnerStatement, isLoop, siblingsOf } from './edit';

/** One loop that should be two: first without a statement and those after it, and then with those alone. */
export const secondPass: EditKind = (node) => {
  if (!isInnerStatement(node) || ts.isTryStatement(node.parent.parent)) return [];
  return enclosing(node)
    .filter(isLoop)
    .flatMap((loop) => {
      const start = loop.getStart();
      const earlier = descendants(loop).filter(
        (each) =>
          each.end <= node.pos &&
          ts.isBlock(each.parent) &&
          each.parent.end >= node.end &&
          !ts.isVariableStatement(each),
      );
      if (earlier.length === 0) return [];
      const again = earlier.reduceRight(
        (text, each) => text.slice(0, each.getStart() - start) + text.slice(each.end - start),
        loop.getText(),
      );
      const moved = siblingsOf(node)
        .slice(siblingsOf(node).indexOf(node))
        .map((each) => replacing(each, ';'));
      return [{ ...editOf(node, 1, ...moved, inserting(loop.end, again)), isMove: true }];
    });
};
