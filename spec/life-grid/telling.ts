// Which neighbours the grid's constructor tells each cell of, through `addNeighbor`.
import { centreFit, hasFit } from '../diagnose/centre-fit';
import { sentences } from '../diagnose/evidence';
import { UNWIRED } from '../diagnose/explain-neighbours';
import type { Explain, Explanation } from '../diagnose/finding';
import { explainWiring, isRightWiring } from '../diagnose/wiring-mistakes';
import { blank, positionOf, type Size } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import { neighboursOf } from '../life/game';
import { CannotObserve } from '../observe/errors';
import type { Submission } from '../observe/submission';
import { cellName, counted, sizeName } from '../words';
import { argumentsFor, create, givesGrid, told, workingCalls } from './working-calls';

export function requireTelling(submission: Submission): void {
  if (submission.subject.brokenSignatures.some(({ name }) => name === 'addNeighbor')) {
    throw new CannotObserve('the signatures');
  }
  if (told(submission, FIVE_BY_FIVE) && givesGrid(submission, FIVE_BY_FIVE)) return;
  throw new CannotObserve(
    'a board with cells',
    submission.crashIn([create(submission, FIVE_BY_FIVE)], FIVE_BY_FIVE),
  );
}

export function cellsToldWrongly(submission: Submission, size: Size): number[] {
  const wiring = told(submission, size) ?? [];
  const wrong = [...wiring.keys()].filter(
    (cell) => !isRightWiring(size, submission.game.edges, cell, wiring[cell]),
  );
  return wrong.length > 0 && givesGrid(submission, size, argumentsFor(submission, size)) ? wrong : [];
}

export const explainTelling: Explain = (submission, { input }) => {
  const size = input as Size;
  const named = mistakeIn(
    submission,
    cellsToldWrongly(submission, FIVE_BY_FIVE).length > 0 ? FIVE_BY_FIVE : size,
  );
  const [cell] = cellsToldWrongly(submission, size);
  const at = positionOf(size, cell);
  const times = counted((told(submission, size) as number[][])[cell].length, 'time');
  const has = counted(neighboursOf(size, at, submission.game.edges).length, 'neighbour');
  const example = `On a grid of ${sizeName(size)}, the constructor calls addNeighbor ${times} for the ${cellName(at)}, which has ${has}.`;
  return { ...named, message: sentences(named?.message, example), board: blank(size) };
};

function mistakeIn(submission: Submission, size: Size): Explanation | undefined {
  const wiring = told(submission, size) as number[][];
  if (wiring.flat().includes(-1)) {
    return {
      message: 'A cell is told of a neighbour that cellAt gives for no place on the grid.',
      hint: 'Does your constructor make a row or a column too many?',
    };
  }
  if (wiring.flat().length > 0) return explainWiring(size, submission.game.edges, wiring);
  if (hasFit(submission)) {
    return {
      message: 'Your cells get their neighbours in some other way than the one that the assignment asks for.',
      hint: UNWIRED.hint,
    };
  }
  // In a grid that still has stubs, wiring that is not there is only not written yet.
  const fit = workingCalls(submission) && centreFit(submission);
  return !fit || (fit.kind === 'crashes' && fit.crash.kind === 'stub')
    ? { ...UNWIRED, diagnosis: undefined }
    : UNWIRED;
}
