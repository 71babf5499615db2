import type { Assignment } from '../../spec/assignment/assignment';
import { asTypeScript } from '../../spec/assignment/code';
import type { Verdict } from '../../spec/charge/verdict';
import { area, picture, type Board } from '../../spec/life/board';
import type { Place } from '../../spec/observe/outline';
import { callsOf } from '../../spec/observe/scenario';
import type { Subject } from '../../spec/observe/subject';
import type { SourceFile } from '../intake/submission';
import type { Evidence, Picture, SourceLine } from '../score/result';

const LONGEST_SOURCE_LINE = 200;
/** A board that the student's code has blown up is cut to this many rows and columns. */
const LONGEST_SIDE = 80;
const MOST_CALLS_SHOWN = 80;

/** A verdict's evidence as plain data, for the result record. */
export async function evidenceOf(
  assignment: Assignment,
  subject: Subject,
  verdict: Verdict,
  files: readonly SourceFile[],
): Promise<Evidence | undefined> {
  const { boards = {}, scenario, places = [], crash } = verdict;
  const draw = (board: Board | undefined): Picture | undefined =>
    board && picture(board.slice(0, LONGEST_SIDE)).map((row) => row.slice(0, LONGEST_SIDE));
  const source = sourceLines(places, files);
  const isWorthPasting = scenario && scenario.lines.length <= MOST_CALLS_SHOWN && crash?.kind !== 'stub';
  const evidence: Evidence = {
    start: crash?.kind === 'stub' ? undefined : draw(boards.start),
    expected: draw(boards.expected),
    actual: draw(boards.actual),
    board: draw(verdict.board ?? scenario?.start ?? boards.expected),
    code: isWorthPasting ? asTypeScript(assignment, scenario).join('\n') : undefined,
    source: source.length > 0 ? source : undefined,
    output: (await printedIn(subject, verdict)) || undefined,
  };
  return Object.values(evidence).some((part) => part !== undefined) ? evidence : undefined;
}

async function printedIn(subject: Subject, { scenario, crash }: Verdict): Promise<string> {
  if (scenario) return subject.outputOf(callsOf(scenario), area(scenario.size));
  return crash?.operation === 'load' ? subject.outputOf([], 0) : '';
}

export function sourceLines(places: readonly Place[], files: readonly SourceFile[]): SourceLine[] {
  return places.flatMap(({ file, line }) => {
    const text = files.find(({ name }) => name === file)?.text.split('\n')[line - 1];
    return text === undefined ? [] : [{ file, line, text: text.trim().slice(0, LONGEST_SOURCE_LINE) }];
  });
}
