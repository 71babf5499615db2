// Finds what each cell of one size of board really counts, given the rule that the centre cell follows.
import { area, type Size } from '../life/board';
import { BUSY_BOARDS, fixedBoards } from '../life/fixed-boards';
import { countLive, neighbourMap } from '../life/game';
import { observedStep, referencesOn, stepped, type ObservedStep } from '../observe/steps';
import { observation, type Submission } from '../observe/submission';
import { requireFit } from './centre-fit';
import { fitSources } from './fit';
import { isRightWiring, type Wiring } from './wiring-mistakes';

const BOARDS_TO_FIT_A_CELL = 120;

export interface NeighbourFit {
  readonly wiring: Wiring;
  /** For each cell, the neighbours that it counts after they have changed. */
  readonly late: readonly (readonly number[])[];
  readonly hasRightWiring: boolean;
  readonly isInPlace: boolean;
}

/** Looks at a few boards first, and at many only if one of those goes wrong. */
export const quickNeighbourFit = observation((submission, size: Size): NeighbourFit => {
  const few = stepsOn(submission, size, BUSY_BOARDS.length);
  return unexplainedCells(submission, size, few).size > 0
    ? neighbourFit(submission, size)
    : fitTo(submission, size, []);
});

export const neighbourFit = observation((submission, size: Size): NeighbourFit =>
  fitTo(submission, size, stepsOn(submission, size, BOARDS_TO_FIT_A_CELL)),
);

function stepsOn(submission: Submission, size: Size, count: number): ObservedStep[] {
  const steps: ObservedStep[] = [];
  for (const start of fixedBoards(size, count)) {
    const end = stepped(submission, start);
    if (!end) break;
    steps.push(observedStep(start, end));
  }
  return steps;
}

/** The cells whose outcome the found rule does not explain, had they the right neighbours and order. */
function unexplainedCells(submission: Submission, size: Size, steps: readonly ObservedStep[]): Set<number> {
  const { rule } = requireFit(submission);
  const right = neighbourMap(size, submission.game.edges);
  const isUnexplained = (cell: number): boolean =>
    steps.some((step) => rule(step[cell], countLive(step, right[cell])) === !step[area(size) + cell]);
  return new Set([...right.keys()].filter(isUnexplained));
}

function fitTo(submission: Submission, size: Size, steps: readonly ObservedStep[]): NeighbourFit {
  const { game } = submission;
  const [cells, unexplained] = [area(size), unexplainedCells(submission, size, steps)];
  const found = neighbourMap(size, game.edges).map((right, cell): Wiring[number] => {
    if (!unexplained.has(cell)) return right;
    if (steps.every((step) => step[cell] === step[cells + cell])) return 'frozen';
    const references = (): readonly number[] | undefined => referencesOn(submission, size)?.[cell];
    return fitSources({ size, cell, steps, references }, requireFit(submission).rule, game);
  });
  const wiring = found.map((each) =>
    typeof each === 'object' ? each.map((source) => source % cells) : each,
  );
  const late = found.map((each) =>
    (typeof each === 'object' ? each : []).flatMap((source) => (source >= cells ? source - cells : [])),
  );
  return {
    wiring,
    late,
    hasRightWiring: wiring.every((counted, cell) => isRightWiring(size, game.edges, cell, counted)),
    isInPlace: late.some(({ length }) => length > 0),
  };
}
