import type { Assignment } from '../../spec/assignment/assignment';
import { asTypeScript } from '../../spec/assignment/code';
import type { Verdict } from '../../spec/charge/verdict';
import { blank, picture, type Board } from '../../spec/life/board';
import type { Pointer } from '../../spec/observe/outline';
import type { Scenario } from '../../spec/observe/scenario';
import type { SourceFile } from '../intake/submission';
import type { Evidence, Picture, SourceLine } from '../score/result';

const LONGEST_SOURCE_LINE = 200;
/** A board that the student's code has blown up is cut to this many rows and columns. */
const LONGEST_SIDE = 80;
const MOST_CALLS_SHOWN = 80;

/** A verdict's evidence as plain data, for the result record. */
export function evidenceOf(
  assignment: Assignment,
  verdict: Verdict,
  files: readonly SourceFile[],
): Evidence | undefined {
  const { boards = {}, scenario, places = [], crash } = verdict;
  const draw = (board: Board | undefined): Picture | undefined =>
    board && picture(board.slice(0, LONGEST_SIDE)).map((row) => row.slice(0, LONGEST_SIDE));
  const replay = replayOf(verdict);
  const source = sourceLines(places, files);
  const isWorthPasting = scenario && scenario.lines.length <= MOST_CALLS_SHOWN && crash?.kind !== 'stub';
  const evidence: Evidence = {
    start: crash?.kind === 'stub' ? undefined : draw(boards.start),
    expected: draw(boards.expected),
    actual: draw(boards.actual),
    board: draw(verdict.board ?? scenario?.start ?? boards.expected ?? (replay && blank(replay.size))),
    canReplay: replay && true,
    code: isWorthPasting ? asTypeScript(assignment, scenario).join('\n') : undefined,
    source: source.length > 0 ? source : undefined,
    output: verdict.output || undefined,
  };
  return Object.values(evidence).some((part) => part !== undefined) ? evidence : undefined;
}

export function sourceLines(places: readonly Pointer[], files: readonly SourceFile[]): SourceLine[] {
  return places.flatMap(({ file, line, note }) => {
    const text = files.find(({ name }) => name === file)?.text.split('\n')[line - 1];
    return text === undefined
      ? []
      : [{ file, line, text: text.trim().slice(0, LONGEST_SOURCE_LINE), ...(note && { note }) }];
  });
}

/** The calls that the viewer can make to show a failure: those that go wrong on a board, in the code as it is. */
export function replayOf({
  status,
  scenario,
  replay = scenario,
  crash,
  boards,
  mendedFor,
}: Verdict): Scenario | undefined {
  const isOnBoard = replay?.lines[0]?.call[0].match(/^create(From)?$/);
  const goesWrong = crash ? crash.kind !== 'stub' : boards?.actual;
  return status === 'fail' && isOnBoard && goesWrong && !mendedFor ? replay : undefined;
}
