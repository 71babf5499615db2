import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import { descendants } from '../compile/syntax';
import { type Edit, isInnerStatement } from './edits/edit';

/** A statement as short as `return true;` is like another by chance. */
const SHORTEST = 25;

/** A mistake in a statement that was pasted is there twice. This gives the edit made in both places. */
export function alsoInTheCopy<Each extends Edit>(edit: Each): Each | undefined {
  const statement = ts.findAncestor(edit.node, isInnerStatement);
  const copy = statement && copiesIn(statement.getSourceFile()).get(statement);
  const isInside =
    statement &&
    edit.changes.every(({ start, end }) => start >= statement.getStart() && end <= statement.end);
  if (!copy || !isInside) return undefined;
  const shift = copy.getStart() - statement.getStart();
  const shifted = edit.changes.map(({ start, end, text }) => ({
    start: start + shift,
    end: end + shift,
    text,
  }));
  return { ...edit, changes: [...edit.changes, ...shifted] };
}

/** For each statement that is written just twice, the other. Loops are alike too often to count. */
const copiesIn = once((file: ts.SourceFile) => {
  const statements = descendants(file).filter(
    (each) => isInnerStatement(each) && !ts.isIterationStatement(each, false) && each.getWidth() >= SHORTEST,
  );
  const pairs = [...groupBy(statements, (each) => [each.getText()]).values()].filter(
    ({ length }) => length === 2,
  );
  return new Map(
    pairs.flatMap(
      ([one, other]) =>
        [
          [one, other],
          [other, one],
        ] as const,
    ),
  );
});
