// What a submission's step does.
import { area, blank, cellsOf, placed, sameBoard, sizeOf, type Board, type Size } from '../life/board';
import type { Game } from '../life/game';
import { nextGeneration, type NeighbourMap } from '../life/game';
import type { BoardCalls } from './adapter';
import { calls, type Call } from './calls';
import { Crashed } from './errors';
import { methodAt } from './outline';
import { readBoard, type Reading } from './sandboxed/reading';
import { linesOf, type Line, type Scenario } from './scenario';
import type { Crash } from './subject';
import { observation, type Submission } from './submission';

/**
 * One generation that a submission computed: every cell's state before it, and then every cell's state after.
 * With both in one list, a neighbour that is counted after it has changed is just another entry.
 */
export type ObservedStep = readonly boolean[];

export function observedStep(before: Board, after: Board): ObservedStep {
  return cellsOf(before).concat(cellsOf(placed(after, sizeOf(before))));
}

/** What the submission made of each generation, right or wrong, as far as it got. */
export function generationsOf(
  submission: Submission,
  start: Board,
  generations = 1,
  { setUp, read } = submission.boardCalls(),
): { boards: Board[]; crash?: Crash } {
  const [size, first] = [sizeOf(start), setUp(start)];
  const { answers, crash } = submission.run(
    [...first, ...stepsAndReads(read(size), generations)],
    area(size),
  );
  const readings = answers.slice(first.length).filter((_, index) => index % 2 === 1);
  return { boards: readings.map((each) => readBoard(each as Reading)), crash };
}

export function stepsAndReads(read: Call, generations: number): Call[] {
  return Array.from({ length: generations }, () => [calls.step(), read]).flat();
}

/** The board after one step, unless the step crashes. */
export function stepped(submission: Submission, start: Board): Board | undefined {
  return generationsOf(submission, start).boards[0];
}

export function stepsRightly(submission: Submission, start: Board, way = submission.boardCalls()): boolean {
  const [end] = generationsOf(submission, start, 1, way).boards;
  return end !== undefined && sameBoard(end, nextGeneration(start, submission.game));
}

/** Some generations of a board, each of which should be as the assignment has it. */
export function steppingScenario(
  submission: Submission,
  start: Board,
  generations = 1,
  way = submission.boardCalls(),
): Scenario {
  return scenarioOfSteps(submission.game, start, generations, way);
}

export function scenarioOfSteps(
  game: Game,
  start: Board,
  generations: number,
  { setUp, read }: BoardCalls,
): Scenario {
  const size = sizeOf(start);
  const lines: Line[] = [];
  for (let board = start; lines.length < generations * 2;) {
    board = nextGeneration(board, game);
    lines.push({ call: calls.step() }, { call: read(size), expected: board });
  }
  return { size, start, lines: [...linesOf(setUp(start)), ...lines] };
}

/** The cells that each cell of a new board refers to, if that can be seen. */
export const referencesOn = observation(
  (submission, size: Size): NeighbourMap | undefined =>
    submission.adapter.references(size, submission.boardCalls().setUp(blank(size)))?.neighbours,
);

/** A step that is still a stub is its own criterion's, even while no pattern can be put on the board. */
export function requireWrittenStep(submission: Submission): void {
  const { adapter, subject, classes } = submission;
  if (adapter.workingCalls()) return;
  const size = { rows: 3, cols: 3 };
  const trial = submission.attempt({ size, lines: linesOf([adapter.construct(size), calls.step()]) });
  const { kind, operation, place } = trial.crash ?? {};
  if (
    kind === 'stub' &&
    operation === 'step' &&
    place &&
    methodAt(subject.outline, place)?.owner === classes.board
  ) {
    throw new Crashed(trial);
  }
}
