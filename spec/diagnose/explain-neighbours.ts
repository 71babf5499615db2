import { area, isThin, sizeOf, type Board, type Size } from '../life/board';
import { CENTRE, FIVE_BY_FIVE, fixedBoards } from '../life/fixed-boards';
import { neighbourMap } from '../life/game';
import { isWithin } from '../observe/outline';
import { fatalWiringCrash } from '../observe/patterns';
import type { Trial } from '../observe/scenario';
import { everyCellThrows, mostCellsConsulted } from '../observe/step-logs';
import { generationsOf, referencesOn } from '../observe/steps';
import { usedUndefined } from '../observe/subject';
import type { Submission } from '../observe/submission';
import { counted, sizeName } from '../words';
import { countsTooFew, reachedForMissingCell } from './centre-fit';
import { missedCell, OFF_BOARD, SWAPPED_AXES } from './crashes';
import { findingOf } from './evidence';
import { smallestWrongStep } from './explain-order';
import type { Explain, Explanation } from './finding';
import { neighbourFit } from './neighbour-fit';
import { explainStatic } from './sharing';
import { explainWiring } from './wiring-mistakes';
import { cellsChangedBy, orAssignment, wrongStep, type CellsShowing } from './wrong-step';

const LARGEST_NAMED = 150;
const NOT_NAMED = { message: '' };

export const UNWIRED: Explanation = {
  diagnosis: 'missing-neighbours',
  message: 'Your cells are never given any neighbours.',
  hint: 'Once all the cells exist, the constructor should tell each one of the cells around it.',
};

export const explainWrongNeighbours: Explain = (submission, { input, trial }) => {
  const cellsShowing = cellsChangedBy(submission, (start) => ({
    neighbours: neighbourMap(sizeOf(start), submission.game.edges),
  }));
  if (trial?.crash) {
    return findingOf(
      submission,
      trial,
      swappedAxes(submission, cellsShowing) ?? explainOverrun(submission, trial),
    );
  }
  const size = sizeOf(input as Board);
  return wrongStep(
    submission,
    input as Board,
    cellsShowing,
    swappedAxes(submission, cellsShowing) ?? explainCounting(submission, size),
  );
};

function swappedAxes(submission: Submission, cellsShowing: CellsShowing): Explanation | undefined {
  const failsOn = (rows: number, cols: number): boolean =>
    fixedBoards({ rows, cols }, 12).some(
      (start) => generationsOf(submission, start).crash ?? cellsShowing(start).length > 0,
    );
  return !failsOn(5, 5) && failsOn(3, 5) && failsOn(5, 3)
    ? {
        ...SWAPPED_AXES,
        message: 'Square boards work, but others do not: rows and columns are exchanged somewhere.',
      }
    : undefined;
}

function explainCounting(submission: Submission, size: Size): Explanation {
  const unnamed = { message: `Some cells go wrong on a board of ${sizeName(size)}.` };
  const fitted = neighbourFit(submission, FIVE_BY_FIVE).hasRightWiring ? size : FIVE_BY_FIVE;
  if (area(fitted) > LARGEST_NAMED) return unnamed;
  return explainWiring(fitted, submission.game.edges, neighbourFit(submission, fitted).wiring) ?? unnamed;
}

/** Names a crash as reaching beyond the edge only where that is confirmed. */
function explainOverrun(submission: Submission, { crash, scenario }: Trial): Explanation {
  if (crash?.kind !== 'threw') return NOT_NAMED;
  if (crash.operation !== 'step') {
    return missedCell(crash) || (isThin(scenario.size) && usedUndefined(crash)) ? OFF_BOARD : NOT_NAMED;
  }
  if (!reachedForMissingCell(submission, crash, scenario.size) || everyCellThrows(submission)) {
    return NOT_NAMED;
  }
  const board = submission.outlineOf('board');
  const isBoardsLoop =
    crash.miss &&
    crash.place &&
    board &&
    isWithin(crash.place, board) &&
    !isThin(scenario.size) &&
    referencesOn(submission, scenario.size)?.some(({ length }) => length > 0);
  if (!isBoardsLoop) return OFF_BOARD;
  const line = crash.miss.among === 'rows' ? 'row' : 'column';
  return {
    ...OFF_BOARD,
    message: `A loop in your step runs ${crash.miss.index < 0 ? `before the first ${line}` : `past the last ${line}`}, and reaches for a cell beyond the edge of the board.`,
    hint: 'Check where that loop begins and ends.',
  };
}

/** For cells that have no neighbours to speak of, or that crash when they look at them. */
export const explainUnwiredCells: Explain = (submission) => {
  const trial = fatalWiringCrash(submission) ?? smallestWrongStep(submission);
  return orAssignment(
    submission,
    findingOf(
      submission,
      trial,
      trial?.crash ? explainOverrun(submission, trial) : explainTooFew(submission),
    ),
  );
};

function explainTooFew(submission: Submission): Explanation {
  const references = referencesOn(submission, FIVE_BY_FIVE) ?? [];
  const has = references[CENTRE]?.length ?? 0;
  if (countsTooFew(submission) && has !== mostCellsConsulted(submission)) {
    return {
      diagnosis: 'missing-neighbours',
      message: `When a cell counts, it looks at no more than ${counted(mostCellsConsulted(submission), 'neighbour')}, and leaves out its other neighbours.`,
      hint: 'Follow the loop that counts. Does anything end it early?',
    };
  }
  const shared = explainStatic(submission, submission.boardCalls().setUp(fixedBoards(FIVE_BY_FIVE, 1)[0]));
  if (references.every(({ length }) => length === 0)) return shared ?? UNWIRED;
  return (
    explainWiring(FIVE_BY_FIVE, submission.game.edges, references) ?? {
      message: 'Your cells are given the wrong neighbours.',
    }
  );
}

export const explainThinBoard: Explain = (submission, { trial }) =>
  findingOf(
    submission,
    trial,
    trial?.crash
      ? explainOverrun(submission, trial)
      : { message: 'A pattern does not come back as it was put.' },
  );
