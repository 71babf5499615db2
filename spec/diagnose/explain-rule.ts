import { area, differences, fromPicture, sizeOf, type Board } from '../life/board';
import { CENTRE, FIVE_BY_FIVE, NEIGHBOURHOODS } from '../life/fixed-boards';
import { countLive, liveNeighbours, livesNext, nextGeneration } from '../life/game';
import { simplest } from '../life/shrinking';
import type { LoneCell } from '../observe/adapter';
import { canBeBuilt } from '../observe/patterns';
import { stepped } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { counted } from '../words';
import { isWrongOnlyAtFirst, STALE, usesOldNextState } from './carry-over';
import { hasFit, requireFit } from './centre-fit';
import { findingOf, sentences } from './evidence';
import { loneCellToJudge } from './fates';
import type { Explain, Explanation, Finding } from './finding';
import { wrongCounts, type RuleFit } from './fit';
import { MIDDLE, rightOutcome, type LoneCellFit } from './lone-cell-fit';
import { explainFates, explainRule } from './rule-mistakes';
import { orAssignment, wrongStep, type CellsShowing } from './wrong-step';

/** @param alive Whether it is the rule for a live cell, or for a dead one. */
export function explainWrongRule(alive: boolean): Explain {
  return (submission, { trial }) => {
    if (trial) return findingOf(submission, trial, { message: '' });
    const lone = loneCellToJudge(submission);
    const { rule } = lone?.fit ?? requireFit(submission);
    const explanation = lone?.fates
      ? explainFates(lone.fates)
      : explainRule(rule, submission.game.rule, alive);
    const onBoard = hasFit(submission) ? shownOnBoard(submission, alive, explanation) : undefined;
    return onBoard ?? shownOnLoneCell(submission, lone as LoneCellFit, alive, explanation);
  };
}

function shownOnBoard(submission: Submission, alive: boolean, explanation: Explanation): Finding | undefined {
  const { game } = submission;
  const { steps, sources, rule } = requireFit(submission);
  const examples = [...steps]
    .filter(([, step]) => step[CENTRE] === alive)
    .filter(
      ([, step]) =>
        step[area(FIVE_BY_FIVE) + CENTRE] !== livesNext(game.rule, alive, countLive(step, sources)),
    )
    .map(([start]) => start);
  if (examples.length === 0) return undefined;

  const counts = wrongCounts(rule, game.rule, alive);
  const cellsShowing: CellsShowing = (start) => {
    const end = canBeBuilt(submission, sizeOf(start)) ? stepped(submission, start) : undefined;
    return (end ? differences(nextGeneration(start, game), end) : []).filter(
      (at) => start[at.row][at.col] === alive && counts.includes(liveNeighbours(start, at, game.edges)),
    );
  };
  const start =
    simplest(examples, submission.inputs.simplerBoards, (board) => cellsShowing(board).length > 0) ??
    examples[0];
  const finding = wrongStep(submission, start, cellsShowing, explanation);
  const { scenario, boards: { expected, actual } = {} } = finding;
  const isStale =
    scenario &&
    expected &&
    actual &&
    !finding.cause &&
    isWrongOnlyAtFirst(submission) &&
    usesOldNextState(submission, { scenario, mismatch: { expected, actual } });
  return isStale ? { ...finding, ...withStale(finding) } : finding;
}

function shownOnLoneCell(
  submission: Submission,
  { steps, fit }: LoneCellFit,
  alive: boolean,
  explanation: Explanation,
): Finding {
  const { game, adapter } = submission;
  const cell = adapter.loneCell() as LoneCell;
  const wrong = steps.findIndex(
    (step) =>
      step[MIDDLE] === alive &&
      step[step.length / 2 + MIDDLE] !==
        livesNext(game.rule, alive, countLive(step, (fit as RuleFit).sources)),
  );
  const neighbourhood = NEIGHBOURHOODS[wrong];
  const trial = submission.attempt(cell.stepping(neighbourhood, rightOutcome(game, neighbourhood)));
  const named = alive && survivesOnlyIfBorn(submission, cell) ? withStale(explanation) : explanation;
  const count = counted(liveNeighbours(neighbourhood, { row: 1, col: 1 }, 'bounded'), 'live neighbour');
  const message =
    named.diagnosis === 'wrong-rule'
      ? named.message
      : `${named.message} One case that goes wrong has ${count}.`;
  return orAssignment(submission, {
    ...findingOf(submission, trial, { ...named, message }),
    boards: undefined,
  });
}

function withStale({ message }: Explanation): Explanation {
  return { ...STALE, message: sentences(message, STALE.message) };
}

/** A cell that was born keeps a next state of "alive", which one that was made alive does not have. */
function survivesOnlyIfBorn(submission: Submission, cell: LoneCell): boolean {
  const around = (alive: boolean): Board => fromPicture(['OOO', alive ? '.O.' : '...', '...']);
  const bornAndKept = cell.stepping(around(false), true, 2);
  return !submission.goesWrong(bornAndKept) && submission.goesWrong(cell.stepping(around(true), true));
}
