import { expect } from 'chai';
import { positionOf, sizeOf, type Board } from '../life/board';
import { smallestLike } from '../life/generators';
import { liveNeighbours, nextGeneration } from '../life/model';
import { counterexample, type Cases } from '../property';
import { attempt, findingOf } from '../scenario';
import { ranOut } from '../subject';
import type { Explanation, Finding } from '../verdict';
import { cellName, counted } from '../words';
import { generationsOf, playing, type Player } from './player';

/** The cells, by number, at which one step from a board shows the fault in question; or that it crashes. */
export type Symptom = (start: Board) => readonly number[] | 'crash';

/** Checks the property that a symptom shows on no board, and gives the smallest on which it does. */
export function smallestShowing(player: Player, cases: Cases<Board>, symptom: Symptom): Board | undefined {
  const isCostly = (start: Board): boolean => ranOut(generationsOf(player, start).crash);
  const found = counterexample(
    player.exam,
    cases,
    (start) => expect(symptom(start)).to.have.lengthOf(0),
    isCostly,
  );
  return found && (isCostly(found) ? found : smallestLike(found, (start) => symptom(start).length > 0));
}

/** Of some cells, those that the student can see are wrong after one step. */
export function visiblyWrong(player: Player, start: Board, cells: readonly number[]): number[] {
  if (cells.length === 0) return [];
  const expected = nextGeneration(start, player.exam.assignment.rule).flat();
  const actual = generationsOf(player, start).boards[0]?.flat() ?? [];
  return cells.filter((cell) => expected[cell] !== actual[cell]);
}

/** A finding for one wrong step, which ends by pointing at a cell that shows it. */
export function wrongStep(player: Player, start: Board, symptom: Symptom, explanation: Explanation): Finding {
  const trial = attempt(player.exam, playing(player, start));
  const cells = symptom(start);
  if (cells === 'crash' || cells.length === 0) return findingOf(trial, explanation);
  const { row, col } = positionOf(sizeOf(start), cells[0]);
  const has = counted(liveNeighbours(start, row, col), 'live neighbour');
  const lives = nextGeneration(start, player.exam.assignment.rule)[row][col];
  const should = start[row][col] ? (lives ? 'survive' : 'die') : lives ? 'be born' : 'stay dead';
  const example = `Here the ${cellName({ row, col })} has ${has}, so it should ${should}.`;
  return findingOf(trial, { ...explanation, message: `${explanation.message} ${example}` });
}
