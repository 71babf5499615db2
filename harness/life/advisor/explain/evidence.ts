// Adds the boards and the calls to an explanation.
import { blank, type Board, isThin, picture, sizeOf } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import {
  functionAt,
  functionName,
  type FunctionOutline,
  isWithin,
  notWrittenYet,
} from '../../../judge/compile/places';
import { placeIn, syntaxOf } from '../../../judge/compile/script';
import { descendants, isAssignmentInCondition } from '../../../judge/compile/syntax';
import { explainCrash } from '../../../judge/explain/crashes';
import { CRASH_NOTES } from '../../../judge/locate/pointers';
import {
  type Crash,
  type Explanation,
  type Failure,
  type Run,
  usedUndefined,
  type Verdicts,
} from '../../../judge/verdict';
import type { Picture } from '../../../result';
import { allOf, counted, sentences } from '../../../words';
import { sizeName } from '../../board-words';
import type { Call } from '../../calls';
import { callsOf, plainCallsOf, scenarioOf } from '../../scenario';
import { codeOfLines } from '../../scenario-code';
import type { Finding } from '../charge';
import { holdsPatterns, plainAdapter } from '../infer/adapters';
import { graphAfter } from '../infer/storage';
import { EDITING, MAKING, STEPPING } from '../members';
import { type Subject, type Tryout, wentWrong } from '../subject';
import { checked, SHARED_BOARDS } from './claims';

/** A failure that is to be explained. */
export interface Shown {
  readonly subject: Subject;
  readonly id: string;
  readonly run: Run;
  readonly failure: Failure;
  /** All the criteria that are still lost. */
  readonly lost: Verdicts;
}

export type Found = Partial<Finding>;

/** A board that the student's code has blown up is cut to this many rows and columns. */
const LONGEST_SIDE = 80;
const MOST_CALLS_SHOWN = 80;

export function drawn(board: Board | undefined): Picture | undefined {
  return board && picture(board.slice(0, LONGEST_SIDE)).map((row) => row.slice(0, LONGEST_SIDE));
}

/** The board or the size that a failed property was given. */
export function inputOf<Input = Board>({ focus }: Failure): Input | undefined {
  return focus?.input?.[0] as Input | undefined;
}

/** A crash explains itself, unless a mistake was named. */
export function withAttempt(subject: Subject, attempt: Tryout | undefined, claim: Explanation): Found {
  const explanation = checked(subject, claim, attempt);
  if (!attempt || !wentWrong(attempt)) return explanation;
  const { scenario, crash, mismatch } = attempt;
  const { size, start, lines } = scenario;
  const thin =
    isThin(size) && `This happens on a board that is one cell ${size.rows === 1 ? 'high' : 'wide'}.`;
  const board = drawn(start ?? mismatch?.expected ?? blank(size.rows, size.cols));
  const { code, meetsOtherMistake } = lines.length <= MOST_CALLS_SHOWN ? testThatShows(subject, attempt) : {};
  if (crash) {
    const found = withCrash(subject, crash, {
      ...explanation,
      message: sentences(explanation.diagnosis && explanation.message, thin),
    });
    return crash.kind === 'stub'
      ? found
      : { ...found, replay: scenario, meetsOtherMistake, evidence: { board, code } };
  }
  const { expected, actual } = mismatch as NonNullable<Tryout['mismatch']>;
  const message = sentences(explanation.message, wrongShape(expected, actual), thin);
  return {
    ...explanation,
    message,
    hint:
      sentences(
        explanation.hint,
        !start && code && lines.length > 2 && 'The pictures show what the test compares at its end.',
      ) || undefined,
    crash: undefined,
    replay: scenario,
    meetsOtherMistake,
    evidence: { start: drawn(start), expected: drawn(expected), actual: drawn(actual), board, code },
  };
}

/** For a step whose pictures would show another mistake. The board is still there to be opened in the viewer. */
export function withoutPictures(found: Found): Found {
  return { ...found, evidence: { board: found.evidence?.board } };
}

/** The advisor may have gone round another mistake, which the student's own test would meet first. */
function testThatShows(subject: Subject, attempt: Tryout): { code?: string; meetsOtherMistake?: boolean } {
  const calls = plainCallsOf(attempt.scenario);
  const outcomeOf = ({ mismatch, crash }: Tryout): string => JSON.stringify([mismatch, crash?.place]);
  const code = codeOfLines(scenarioOf(calls, subject.game, subject.isGrid), subject.isGrid)
    .flat()
    .join('\n');
  // These go round a call that does not work, even where the plain calls happen to go wrong alike.
  const goesRound = callsOf(attempt.scenario).some(
    ([operation, , field]) =>
      operation === 'peek' ||
      operation === 'returned' ||
      (operation === 'fill' &&
        field &&
        !attempt.crash &&
        !holdsPatterns(subject, plainAdapter(subject), attempt.scenario.size)),
  );
  const plain = subject.attempt(calls);
  return {
    // Two mistakes may make up for each other, and a test that passes shows nothing.
    code: wentWrong(plain) ? code : undefined,
    meetsOtherMistake: goesRound || outcomeOf(plain) !== outcomeOf(attempt),
  };
}

export function withCrash(
  { outline, work, isGrid }: Subject,
  crash: Crash,
  explanation: Explanation = { message: '' },
): Found {
  // Of a grid's methods, only one gives an object.
  const lacksCell = isGrid && crash.kind === 'threw' && !crash.place && usedUndefined(crash);
  const itself: Explanation = lacksCell
    ? { message: 'For some place on the grid, cellAt gives no cell.' }
    : explainCrash(crash);
  const places = crash.place && [{ ...crash.place, note: CRASH_NOTES[crash.kind] }];
  const method = crash.kind === 'stub' ? functionAt(outline, crash.place) : undefined;
  if (method) {
    const hasMore = work.compilation.statements().filter((each) => isWithin(each, method)).length > 1;
    const words =
      method.statementCount <= 1
        ? {
            isUnwritten: true,
            hint: sentences(itself.hint, otherPartsOfStep(work.compilation.unwritten, method)),
            message: hasMore ? `Part of ${functionName(method)} is not written yet.` : notWrittenYet(method),
          }
        : {
            message: `There is still a line that throws 'Not implemented' in ${functionName(method)}.`,
            hint: 'Once the method is written, delete that line.',
          };
    return { ...itself, ...words, crash, places };
  }
  const isNamed = explanation.diagnosis && !itself.diagnosis;
  const words = isNamed
    ? { ...explanation, hint: sentences(crash.miss && itself.hint, explanation.hint) }
    : itself;
  return {
    ...words,
    message: sentences((isNamed || !explanation.diagnosis) && explanation.message, itself.message),
    crash,
    places,
  };
}

/** The methods of a step share their criteria, so a test stops at the first that is not written, and never meets the others. */
function otherPartsOfStep(
  unwritten: readonly FunctionOutline[],
  method: FunctionOutline,
): string | undefined {
  const parts = unwritten.filter(
    ({ owner, name }) => owner === method.owner && [...STEPPING, 'addNeighbor'].includes(name),
  );
  const others = parts.filter(({ name }) => name !== method.name).map(({ name }) => `${name}()`);
  return others.length > 0 && others.length < parts.length
    ? `You have yet to write ${allOf(others)} too.`
    : undefined;
}

/** A picture does not show a row that is empty, or a column of dead cells that is lacking. */
function wrongShape(expected: Board, actual: Board): string | undefined {
  const size = sizeOf(expected);
  const should = `There should be ${sizeName(size)}`;
  if (actual.length !== size.rows) return `${should}, but the array has ${counted(actual.length, 'row')}.`;
  const row = actual.findIndex(({ length }) => length !== size.cols);
  return row < 0
    ? undefined
    : `${should}, but row ${row} of the array has ${counted(actual[row].length, 'column')}.`;
}

/** Names a state or a list of neighbours that all cells share, if the cells have none of their own. */
export function explainStatic(subject: Subject, made: readonly Call[]): Found | undefined {
  const [cells, shared] = [
    graphAfter(subject, made, FIVE_BY_FIVE)?.cells,
    subject.probe(made, FIVE_BY_FIVE, 'shared'),
  ];
  if (!cells || !shared) return undefined;
  const { text = '' } =
    subject.work.compilation.files.find(({ name }) => name === subject.outlineOf('cell')?.file) ?? {};
  const isState = ([name, type]: [string, string]): boolean =>
    text.split(new RegExp(`\\b${name.replace(/\W/g, '')}(?:: *\\w+)? *= `)).length > 2 &&
    Object.values(cells[0]?.fields ?? {}).filter((value) => typeof value === type).length < 2;
  const [name] = [
    ...shared.states.filter(isState).map(([each]) => each),
    ...(cells.some(({ neighbours }) => neighbours.length > 0) ? [] : shared.cells),
  ];
  if (name === undefined) return undefined;
  const places = subject.outlineOf('cell')?.fields.filter((field) => field.name === name);
  return {
    ...SHARED_BOARDS,
    message: `All of your cells share one variable, ${name}, so whatever one of them puts there is there for all.`,
    places,
  };
}

/** An `=` in a condition of the cell's step can look like several other mistakes at once, so it is named in their place. */
export function orAssignment({ subject, failure }: Shown, found: Found): Found {
  const cell = subject.outlineOf('cell');
  const inStep = [...(failure.trace ?? [])].flatMap(([member, ran]) =>
    [...MAKING, ...EDITING].includes(member) ? [] : [...ran],
  );
  const place = subject.work.compilation.scripts
    .flatMap((script) =>
      descendants(syntaxOf(script))
        .filter(isAssignmentInCondition)
        .flatMap((node) => placeIn(script, node.getStart()) ?? []),
    )
    .find((each) => cell && isWithin(each, cell) && inStep.some((statement) => isWithin(each, statement)));
  if (!place || found.crash) return found;
  return {
    evidence: found.evidence,
    replay: found.replay,
    meetsOtherMistake: found.meetsOtherMistake,
    places: [{ ...place, note: 'This condition assigns a value.' }],
    cause: 'an assignment in a condition',
    message:
      'A condition has a single =, which does not compare: it assigns a value, and so changes what it was meant to test.',
    hint: 'In TypeScript, = assigns and === compares.',
  };
}
