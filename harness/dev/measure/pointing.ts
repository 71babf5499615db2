// Compares the line that the feedback puts first with the lines that must change.
import ts from 'typescript';
import type { Place } from '../../judge/compile/places';
import { descendants } from '../../judge/compile/syntax';
import { tasksIn } from '../../reports/feedback';
import type { Result } from '../../result';

/** The likeliest line of each failure that follows from no other. */
function firstLines(result: Result): Place[] {
  return tasksIn(result).flatMap(({ criterion }) => criterion.evidence?.source?.slice(0, 1) ?? []);
}

/** The first line of the method, function, field or top-level statement that a line is in. */
export function homeOf({ files }: Pick<Result, 'files'>, { file, line }: Place): number | undefined {
  const source = ts.createSourceFile(
    file,
    files.find(({ name }) => name === file)?.text ?? '',
    ts.ScriptTarget.ES2022,
    true,
  );
  const lineOf = (position: number): number => source.getLineAndCharacterOfPosition(position).line + 1;
  const homes = descendants(source).filter(
    (node) => ts.isClassElement(node) || (node.parent === source && !ts.isClassLike(node)),
  );
  const home = homes.find((node) => lineOf(node.getStart()) <= line && line <= lineOf(node.end));
  return home && lineOf(home.getStart());
}

export function pointsIntoMethod(result: Result, wanted: readonly Place[]): boolean {
  return firstLines(result).some((shown) =>
    wanted.some((place) => place.file === shown.file && homeOf(result, place) === homeOf(result, shown)),
  );
}

export function pointsWithinTwoLines(result: Result, wanted: readonly Place[]): boolean {
  return firstLines(result).some((shown) =>
    wanted.some(({ file, line }) => file === shown.file && Math.abs(line - shown.line) <= 2),
  );
}
