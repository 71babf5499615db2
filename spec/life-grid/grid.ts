import { expect } from 'chai';
import fc from 'fast-check';
import { OFF_BOARD } from '../checks/crashes';
import { expectRulesInCell } from '../checks/delegation';
import { recordGenerations } from '../checks/dialogues';
import { expectRightNeighbours, UNWIRED } from '../checks/neighbours';
import { failureToHold, holds, reading, startingFrom } from '../checks/player';
import { culpritOf, studyOf } from '../checks/study';
import { expectSimultaneousUpdate } from '../checks/update-order';
import type { Exam } from '../exam';
import { area, blank, positionOf, positions, sizeOf, type Size } from '../life/board';
import { boards, SMALL_SIZES, STUDY, THIN_SIZES } from '../life/generators';
import { explainWiring, isRightWiring } from '../life/wiring-mistakes';
import { neighboursOf } from '../life/model';
import { cellName, counted, sizeName } from '../life/words';
import { counterexample } from '../property';
import { failingTrial, findingOf } from '../scenario';
import { blocked, fail } from '../verdict';
import {
  argumentsFor,
  crashedInWiring,
  create,
  handsOf,
  obstacleOf,
  playerOf,
  requirePlayer,
} from './access';
import type { Introduction } from './driver';

export function expectGridToMoveAtOnce(exam: Exam): void {
  const player = requirePlayer(exam);
  // Cells that do nothing by themselves leave nothing to see of the grid's part.
  if (studyOf(player).kind === 'inert' && exam.lost('birth-rule')) blocked('birth-rule');
  expectSimultaneousUpdate(player);
}

export function expectGridPlanToChangeNothing(exam: Exam): void {
  const player = requirePlayer(exam);
  if (exam.lost('simultaneous-update')) return;
  const trial = failingTrial(exam, boards(), (start) => {
    const scenario = startingFrom(player, start, { call: ['plan'] }, reading(player, start));
    // A crash on some shapes of grid is the wiring's.
    return holds(player, sizeOf(start)) &&
      !exam.subject.run(
        scenario.lines.map(({ call }) => call),
        scenario.cells,
      ).crash
      ? scenario
      : undefined;
  });
  if (trial)
    fail(
      findingOf(trial, {
        message: "The grid's plan() changes the cells.",
        hint: 'Nothing should change until act() is called.',
      }),
    );
}

/** Sees what the cells really count. If no step can be taken, what they were told is all that there is to judge. */
export function expectCellsToCountNeighbours(exam: Exam): void {
  const failure = failureToHold(handsOf(exam), { rows: 2, cols: 2 });
  if (!playerOf(exam) && failure?.crash && crashedInWiring(failure.crash, { rows: 2, cols: 2 }))
    fail(findingOf(failure, OFF_BOARD));
  const player = playerOf(exam);
  const study = player && studyOf(player);
  if (!player || !study) return;
  const wasTold = told(exam, STUDY)?.some(({ length }) => length > 0);
  if (study.kind === 'inert' && wasTold && exam.lost('birth-rule')) return;
  if (study.kind === 'fitted' || culpritOf(player, study) === 'edge-neighbours')
    expectRightNeighbours(player);
}

/** For each cell, the cells that it was given through `addNeighbor`. */
function told(exam: Exam, size: Size): number[][] | undefined {
  const call = ['introductions', argumentsFor(exam, size), size.rows, size.cols] as const;
  const heard = exam.subject.run([call], area(size)).answers[0] as Introduction[] | undefined;
  // Cells that return the compliment call each other again, which is no fault of the grid's.
  const mutual = heard?.some(({ byCell }) => byCell);
  return (
    heard &&
    positions(size).map((_, cell) => {
      const neighbours = heard.filter((each) => each.cell === cell).map(({ neighbour }) => neighbour);
      return mutual ? [...new Set(neighbours)] : neighbours;
    })
  );
}

const OUTSIDER = {
  message: 'A cell is told of a neighbour that cellAt gives for no place on the grid.',
  hint: 'Does your constructor make a row or a column too many?',
};

export function expectCellsToBeTold(exam: Exam): void {
  if (exam.lost('edge-neighbours')) return;
  if (exam.subject.brokenSignatures.some(({ name }) => name === 'addNeighbor')) blocked('signatures');
  const mistold = (size: Size): number[] => {
    const wiring =
      exam.lost('grid-construction') && !holds(handsOf(exam), size) ? [] : (told(exam, size) ?? []);
    return [...wiring.keys()].filter((cell) => !isRightWiring(size, cell, wiring[cell]));
  };
  if (!told(exam, STUDY) || (exam.lost('grid-construction') && !playerOf(exam)))
    blocked(obstacleOf(exam), { message: 'No grid can be made.' });
  const side = fc.integer({ min: 1, max: 4 });
  const size = counterexample(
    exam,
    {
      examples: [...SMALL_SIZES, ...THIN_SIZES],
      random: fc.record({ rows: side, cols: side }),
      simplify: ({ rows, cols }) =>
        [
          { rows: rows - 1, cols },
          { rows, cols: cols - 1 },
        ].filter((each) => Math.min(each.rows, each.cols) > 1),
    },
    (each) => expect(mistold(each)).to.have.lengthOf(0),
  );
  if (!size) return;
  const surveyed = mistold(STUDY).length > 0 ? STUDY : size;
  const wiring = told(exam, surveyed) as number[][];
  // In a grid that still has stubs, wiring that is not there is only not written yet.
  const isUnfinished = exam.verdict('simultaneous-update')?.crash?.kind === 'stub' || !playerOf(exam);
  const unwired = isUnfinished ? { ...UNWIRED, diagnosis: undefined } : UNWIRED;
  const named = wiring.every(({ length }) => length === 0)
    ? unwired
    : wiring.flat().includes(-1)
      ? OUTSIDER
      : explainWiring(surveyed, wiring);
  const [cell] = mistold(size);
  const at = positionOf(size, cell);
  const calls = counted((told(exam, size) as number[][])[cell].length, 'time');
  const example = `On a grid of ${sizeName(size)}, addNeighbor is called ${calls} for the ${cellName(at)}, which has ${counted(neighboursOf(size, at).length, 'neighbour')}.`;
  fail({ ...named, message: `${named?.message ?? ''} ${example}`.trim(), board: blank(size) });
}

export function expectGridToDelegate(exam: Exam): void {
  const hands = handsOf(exam);
  if (exam.subject.run([create(exam, STUDY)], area(STUDY)).crash)
    blocked(obstacleOf(exam), { message: 'No grid can be made.' });
  const canFill = !exam.subject.run(
    hands.setUp([
      [true, true],
      [true, false],
    ]),
    4,
  ).crash;
  const generations = recordGenerations(exam, (start) =>
    canFill ? hands.setUp(start) : [create(exam, sizeOf(start))],
  );
  expectRulesInCell(exam, generations);
}
