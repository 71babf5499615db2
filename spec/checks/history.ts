import { expect } from 'chai';
import { differences, onBorder, sizeOf, type Board, type Position } from '../life/board';
import { fixedBoards, randomBoards, simplerBoards, sizesUpTo } from '../life/generators';
import { nextGeneration } from '../life/model';
import { once } from '../once';
import { counterexample } from '../property';
import { attempt, findingOf, trialFails } from '../scenario';
import type { Explanation, Finding } from '../verdict';
import { generationsOf, isExcused, playing, type Player } from './player';

/** A cell that a running board and a fresh one, showing the same pattern, do not treat alike. */
interface Disagreement {
  readonly at: Position;
  readonly runningIsRight: boolean;
  readonly runningKeptIt: boolean;
}

const GENERATIONS = 4;
const RUNS = fixedBoards({ rows: 6, cols: 6 }, 6);

function disagreements(player: Player, start: Board): Disagreement[] {
  if (!trialFails(player.exam, playing(player, start, GENERATIONS))) return [];
  if (isExcused(player, sizeOf(start))) return [];
  const { boards } = generationsOf(player, start, GENERATIONS);
  return boards.slice(1).flatMap((running, index) => {
    const previous = boards[index];
    const [fresh] = generationsOf(player, previous).boards;
    const right = nextGeneration(previous, player.exam.assignment.rule);
    return differences(right, running)
      .concat(differences(right, fresh ?? right))
      .filter(({ row, col }) => fresh && fresh[row]?.[col] !== running[row]?.[col])
      .map(({ row, col }) => ({
        at: { row, col },
        runningIsRight: running[row]?.[col] === right[row][col],
        runningKeptIt: running[row]?.[col] === previous[row][col],
      }));
  });
}

export const STALE: Explanation = {
  diagnosis: 'stale-next-state',
  message: "A cell's next state is not worked out afresh every time, so an old one is left over and used.",
  hint: 'Check that every path through your rules sets the next state, even where the cell stays as it is.',
};

const CARRIED_OVER: Explanation = {
  message: 'The first generation is right, but a later one is not.',
  hint: 'Something is carried over from one generation to the next. Is there a count that is never reset?',
};

const BEYOND_THE_EDGE: Explanation = {
  ...CARRIED_OVER,
  hint: 'Only cells on the edge go wrong. Are there cells beyond it that can come alive: stand-ins, or a row or column too many?',
};

/** Whether cells go wrong in the first generation only, before any next state has been set. */
export const isStaleAtFirst = once((player: Player): boolean => {
  const mended = RUNS.flatMap((start) => disagreements(player, start)).filter((each) => each.runningIsRight);
  return mended.length > 0 && mended.every(({ runningKeptIt }) => runningKeptIt);
});

/** A fault that shows only from the second generation on, and the criterion that it is charged to. */
export const historyFault = once((player: Player): { criterion: string; finding: Finding } | undefined => {
  const wrongIn = (start: Board): Disagreement[] =>
    disagreements(player, start).filter((each) => !each.runningIsRight);
  const cases = { examples: RUNS, random: randomBoards(sizesUpTo(5)), simplify: simplerBoards };
  const start = counterexample(player.exam, cases, (board) => expect(wrongIn(board)).to.have.lengthOf(0));
  if (!start) return undefined;

  const all = RUNS.flatMap(wrongIn);
  const atEdge = all.length > 2 && all.every(({ at }) => onBorder(sizeOf(RUNS[0]), at));
  const stale = all.length > 0 && all.every(({ runningKeptIt }) => runningKeptIt);
  const explanation = atEdge ? BEYOND_THE_EDGE : stale ? STALE : CARRIED_OVER;
  const trial = attempt(player.exam, playing(player, start, GENERATIONS));
  const before = trial.scenario.lines.findLast(
    (line, index, lines) => line.expected && index < lines.length - 1,
  );
  const finding = findingOf(trial, explanation);
  return {
    criterion: atEdge ? 'edge-neighbours' : 'simultaneous-update',
    finding: { ...finding, boards: { ...finding.boards, start: before?.expected ?? start } },
  };
});
