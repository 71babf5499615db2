// What becomes of a cell in each neighbourhood, by the neighbours that it really counts.
import { CENTRE } from '../life/fixed-boards';
import { countLive } from '../life/game';
import { CannotObserve, Crashed } from '../observe/errors';
import type { ObservedStep } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { hasFit, requireFit } from './centre-fit';
import type { RuleFit } from './fit';
import { loneCellFit, MIDDLE, type LoneCellFit } from './lone-cell-fit';

export interface Fate {
  /** How many of the cells that it counts were alive. */
  readonly counted: number;
  readonly lives: boolean;
}

/** The lone cell's fit, where the rules are judged on that and not on a board. */
export function loneCellToJudge(submission: Submission): LoneCellFit | undefined {
  if (!submission.adapter.prefersLoneCell && hasFit(submission)) return undefined;
  const lone = loneCellFit(submission);
  // How to use a cell whose methods the student has named is a guess, which stands only if a rule explains all.
  if (!submission.adapter.prefersLoneCell) return lone?.fit?.misfits === 0 ? lone : undefined;
  // With a misnamed method, the board may still get the cell to show its rules.
  return lone?.crashed?.crash?.kind === 'missing' && hasFit(submission) ? undefined : lone;
}

export function observedFates(submission: Submission, alive: boolean): Fate[] {
  const lone = loneCellToJudge(submission);
  if (!lone) {
    const fit = requireFit(submission);
    return fatesIn([...fit.steps.values()], CENTRE, fit, alive);
  }
  const { steps, fit, fates, crashed } = lone;
  if (crashed) throw crashed.inSetUp ? new CannotObserve('a live cell', crashed.crash) : new Crashed(crashed);
  submission.adapter.loneCell()?.requireVisibleRule(alive, fates !== undefined);
  return fatesIn(steps, MIDDLE, fit as RuleFit, alive);
}

function fatesIn(steps: readonly ObservedStep[], cell: number, { sources }: RuleFit, alive: boolean): Fate[] {
  return steps
    .filter((step) => step[cell] === alive)
    .map((step) => ({ counted: countLive(step, sources), lives: step[step.length / 2 + cell] }));
}
