import { expect } from 'chai';
import fc from 'fast-check';
import { OFF_BOARD } from '../checks/crashes';
import { expectRightNeighbours, UNWIRED } from '../checks/neighbours';
import { failureToHold, holds } from '../checks/player';
import { culpritOf, studyOf } from '../checks/study';
import type { Exam } from '../exam';
import { area, blank, positionOf, positions, type Size } from '../life/board';
import { SMALL_SIZES, STUDY, THIN_SIZES } from '../life/generators';
import { neighboursOf } from '../life/model';
import { explainWiring, isRightWiring } from '../life/wiring-mistakes';
import { counterexample, type Cases } from '../property';
import { findingOf, lastAnswer } from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import { cellName, counted, sizeName } from '../words';
import { argumentsFor, crashedInWiring, handsOf, obstacleOf, playerOf } from './access';
import type { Introduction } from './driver';

/** Sees what the cells really count. If no step can be taken, what they were told is all that there is to judge. */
export function expectCellsToCountNeighbours(exam: Exam): void {
  const failure = failureToHold(handsOf(exam), { rows: 2, cols: 2 });
  if (!playerOf(exam) && failure?.crash && crashedInWiring(failure.crash, { rows: 2, cols: 2 })) {
    fail(findingOf(failure, OFF_BOARD));
  }
  const player = playerOf(exam);
  const study = player && studyOf(player);
  if (!player || !study) return;
  const wasTold = told(exam, STUDY)?.some(({ length }) => length > 0);
  if (study.kind === 'inert' && wasTold && exam.lost('birth-rule')) return;
  if (study.kind === 'fitted' || culpritOf(player, study) === 'edge-neighbours') {
    expectRightNeighbours(player);
  }
}

/** For each cell, the cells that it was given through `addNeighbor`. */
function told(exam: Exam, size: Size): number[][] | undefined {
  const call = ['introductions', argumentsFor(exam, size), size.rows, size.cols] as const;
  const heard = lastAnswer<Introduction[]>(exam, [call], area(size));
  if (!heard) return undefined;
  // Cells that return the compliment call each other again, which is no fault of the grid's.
  const mutual = heard.some(({ byCell }) => byCell);
  return positions(size).map((_, cell) => {
    const neighbours = heard.filter((each) => each.cell === cell).map(({ neighbour }) => neighbour);
    return mutual ? [...new Set(neighbours)] : neighbours;
  });
}

/** The cells that were told of the wrong neighbours. */
function mistold(exam: Exam, size: Size): number[] {
  if (exam.lost('grid-construction') && !holds(handsOf(exam), size)) return [];
  const wiring = told(exam, size) ?? [];
  return [...wiring.keys()].filter((cell) => !isRightWiring(size, cell, wiring[cell]));
}

const SIDE = fc.integer({ min: 1, max: 4 });
const SIZES: Cases<Size> = {
  examples: [...SMALL_SIZES, ...THIN_SIZES],
  random: fc.record({ rows: SIDE, cols: SIDE }),
  *simplify({ rows, cols }) {
    if (rows > 2 && cols > 1) yield { rows: rows - 1, cols };
    if (rows > 1 && cols > 2) yield { rows, cols: cols - 1 };
  },
};

export function expectCellsToBeTold(exam: Exam): void {
  if (exam.lost('edge-neighbours')) return;
  if (exam.subject.brokenSignatures.some(({ name }) => name === 'addNeighbor')) blocked('signatures');
  if (!told(exam, STUDY) || (exam.lost('grid-construction') && !playerOf(exam))) {
    blocked(obstacleOf(exam), { message: 'No grid can be made.' });
  }
  const size = counterexample(exam, SIZES, (each) => expect(mistold(exam, each)).to.have.lengthOf(0));
  if (!size) return;

  const named = explainTelling(exam, mistold(exam, STUDY).length > 0 ? STUDY : size);
  const [cell] = mistold(exam, size);
  const at = positionOf(size, cell);
  const calls = counted((told(exam, size) as number[][])[cell].length, 'time');
  const has = counted(neighboursOf(size, at).length, 'neighbour');
  const example = `On a grid of ${sizeName(size)}, addNeighbor is called ${calls} for the ${cellName(at)}, which has ${has}.`;
  fail({ ...named, message: `${named?.message ?? ''} ${example}`.trim(), board: blank(size) });
}

const OUTSIDER = {
  message: 'A cell is told of a neighbour that cellAt gives for no place on the grid.',
  hint: 'Does your constructor make a row or a column too many?',
};

function explainTelling(exam: Exam, size: Size): Explanation | undefined {
  const wiring = told(exam, size) as number[][];
  if (wiring.flat().includes(-1)) return OUTSIDER;
  if (wiring.flat().length > 0) return explainWiring(size, wiring);
  // In a grid that still has stubs, wiring that is not there is only not written yet.
  const isUnfinished = exam.verdict('simultaneous-update')?.crash?.kind === 'stub' || !playerOf(exam);
  return isUnfinished ? { ...UNWIRED, diagnosis: undefined } : UNWIRED;
}
