// Shows a wrong step on the smallest board that has the mistake.
import { differences, isThin, sizeOf, type Board, type Position } from '../life/board';
import { weightOf } from '../life/fixed-boards';
import { liveNeighbours, nextGeneration } from '../life/game';
import { isWithin } from '../observe/outline';
import { canBeBuilt } from '../observe/patterns';
import { stepped, steppingScenario } from '../observe/steps';
import type { Submission } from '../observe/submission';
import { cellName, counted } from '../words';
import { findingOf, sentences } from './evidence';
import type { Explanation, Finding } from './finding';
import { fittedGame, nextGenerationIn, type FittedGame } from './fitted-game';

/** The cells at which one step from a board shows the mistake in question. */
export type CellsShowing = (start: Board) => readonly Position[];

/** The cells that would come out otherwise, were one setting of the fitted game put right. */
export function cellsChangedBy(
  submission: Submission,
  setting: (start: Board) => Partial<FittedGame>,
): CellsShowing {
  return (start) => {
    const end = stepped(submission, start);
    if (!end || !canBeBuilt(submission, sizeOf(start))) return [];
    return differences(nextGenerationIn({ ...fittedGame(submission, start), ...setting(start) }, start), end);
  };
}

/** A finding for one wrong step, which ends by naming a cell that shows it. */
export function wrongStep(
  submission: Submission,
  shrunk: Board,
  cellsShowing: CellsShowing,
  explanation: Explanation,
): Finding {
  // Shrinking can stop at a board that no one change improves, so the tiniest boards are all tried after it.
  const tiny =
    isThin(sizeOf(shrunk)) || cellsShowing(shrunk).length === 0 ? [] : submission.inputs.tinyBoards;
  const start =
    tiny.find((each) => weightOf(each) < weightOf(shrunk) && cellsShowing(each).length > 0) ?? shrunk;
  const [at] = cellsShowing(start);
  const message = sentences(explanation.message, at && whatShouldHappen(submission, start, at));
  return orAssignment(
    submission,
    findingOf(submission, submission.attempt(steppingScenario(submission, start)), {
      ...explanation,
      message,
    }),
  );
}

function whatShouldHappen({ game }: Submission, start: Board, at: Position): string {
  const has = counted(liveNeighbours(start, at, game.edges), 'live neighbour');
  const lives = nextGeneration(start, game)[at.row][at.col];
  const should = start[at.row][at.col] ? (lives ? 'survive' : 'die') : lives ? 'be born' : 'stay dead';
  return `Here the ${cellName(at)} has ${has}, so it should ${should}.`;
}

/** An `=` in a condition of the cell's can look like several other mistakes at once, so it is named in their place. */
export function orAssignment(submission: Submission, finding: Finding): Finding {
  const cell = submission.outlineOf('cell');
  const place =
    cell && submission.subject.outline.assignmentsInConditions.find((each) => isWithin(each, cell));
  if (!place || finding.crash) return finding;
  return {
    scenario: finding.scenario,
    boards: finding.boards,
    places: [place],
    cause: 'an assignment in a condition',
    message:
      'A condition has a single =, which does not compare: it assigns a value, and so changes what it was meant to test.',
    hint: 'In TypeScript, = assigns and === compares.',
  };
}
