import { cellsOf, type Board } from '../life/board';
import { NEIGHBOURHOODS } from '../life/fixed-boards';
import { liveNeighbours, livesNext, type Game } from '../life/game';
import type { LoneCell } from '../observe/adapter';
import type { Trial } from '../observe/scenario';
import type { ObservedStep } from '../observe/steps';
import { observation, type Submission } from '../observe/submission';
import { fitRule, type RuleFit } from './fit';
import { fixedFatesOf, type FixedFates } from './rule-mistakes';

const SQUARE = { rows: 3, cols: 3 };
/** A lone cell is tried as the middle of a 3 by 3 square. */
export const MIDDLE = 4;

export interface LoneCellFit {
  /** One for each of the 512 neighbourhoods, unless it crashed. */
  readonly steps: readonly ObservedStep[];
  readonly fit?: RuleFit;
  readonly fates?: FixedFates;
  readonly crashed?: Trial & { readonly inSetUp: boolean };
}

export function rightOutcome({ rule }: Game, neighbourhood: Board): boolean {
  return livesNext(rule, neighbourhood[1][1], liveNeighbours(neighbourhood, { row: 1, col: 1 }, 'bounded'));
}

/** The rule that a cell with no board follows, if there is a way to step one. */
export const loneCellFit = observation((submission): LoneCellFit | undefined => {
  const cell = submission.adapter.loneCell();
  if (!cell) return undefined;
  const steps: ObservedStep[] = [];
  const isRight = followsRule(submission, cell);
  for (const neighbourhood of NEIGHBOURHOODS) {
    const right = rightOutcome(submission.game, neighbourhood);
    const scenario = isRight ? undefined : cell.stepping(neighbourhood, right);
    const trial = scenario && submission.attempt(scenario);
    if (scenario && trial?.crash) {
      return { steps, crashed: { ...trial, inSetUp: trial.scenario.lines.length <= scenario.setUp } };
    }
    const before = cellsOf(neighbourhood);
    steps.push([...before, ...before.with(MIDDLE, trial?.mismatch ? !right : right)]);
  }
  const fit = fitRule({ size: SQUARE, cell: MIDDLE, steps, references: () => undefined }, submission.game);
  return { steps, fit, fates: fixedFatesOf(steps, MIDDLE) };
});

/** Tries all 512 neighbourhoods in one run. Only a cell that fails it needs a run for each. */
function followsRule({ game }: Submission, cell: LoneCell): boolean {
  const outcomes = cell.outcomes(NEIGHBOURHOODS);
  return outcomes?.every((outcome, index) => outcome === rightOutcome(game, NEIGHBOURHOODS[index])) ?? false;
}
