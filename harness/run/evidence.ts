import { asTypeScript } from '../../spec/code';
import type { Exam } from '../../spec/exam';
import { picture, type Board } from '../../spec/life/board';
import { callsOf } from '../../spec/scenario';
import type { Place } from '../../spec/subject';
import type { Verdict } from '../../spec/verdict';
import type { SourceFile } from '../intake/submission';
import type { Evidence, Picture, SourceLine } from '../rubric/result';

const LONGEST_SOURCE_LINE = 200;
/** A board that the student's code has blown up is cut to this many rows and columns. */
const LONGEST_SIDE = 80;
const MOST_CALLS_SHOWN = 80;

/** A verdict's evidence as plain data, for the result record. */
export async function evidenceOf(
  exam: Exam,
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
    code: isWorthPasting ? asTypeScript(exam.assignment, scenario).join('\n') : undefined,
    source: source.length > 0 ? source : undefined,
    output: (await printedIn(exam, verdict)) || undefined,
  };
  return Object.values(evidence).some((part) => part !== undefined) ? evidence : undefined;
}

async function printedIn({ subject }: Exam, { scenario, crash }: Verdict): Promise<string> {
  if (scenario) return subject.overhear(callsOf(scenario), scenario.cells);
  return crash?.operation === 'load' ? subject.overhear([], 0) : '';
}

export function sourceLines(places: readonly Place[], files: readonly SourceFile[]): SourceLine[] {
  return places.flatMap(({ file, line }) => {
    const text = files.find(({ name }) => name === file)?.text.split('\n')[line - 1];
    return text === undefined ? [] : [{ file, line, text: text.trim().slice(0, LONGEST_SOURCE_LINE) }];
  });
}
