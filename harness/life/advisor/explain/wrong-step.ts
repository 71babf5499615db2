// Shows a wrong step on the smallest board that has the mistake.
import {
  type Board,
  cellsOf,
  differences,
  indexOf,
  isThin,
  type Position,
  sizeOf,
} from '../../../../spec/life/board';
import { countLive, liveNeighbours, nextGeneration, shortestSide } from '../../../../spec/life/game';
import { simplerBoards } from '../../../../spec/life/shrinking';
import type { Explanation } from '../../../judge/verdict';
import { counted, sentences } from '../../../words';
import { cellName, sizeName } from '../../board-words';
import type { Adapter } from '../../calls';
import { callsOf } from '../../scenario';
import type { Substitution } from '../../substitution';
import { nextInTheirGame } from '../../their-game';
import { canBeBuilt, referencesOn, stepped, stepping, workingAdapter } from '../infer/adapters';
import { carryOver, GENERATIONS } from '../infer/carry-over';
import type { Subject } from '../subject';
import { STALE } from './claims';
import { drawn, type Found, inputOf, type Shown, withAttempt, withoutPictures } from './evidence';

/** The cells at which one step from a board shows the mistake in question. */
export type CellsShowing = (start: Board) => readonly Position[];

const MOST_TRIES = 300;

/** Makes a board as small and as empty as it can be while it still shows something. */
export function simplest({ game }: Subject, first: Board, showsIt: (board: Board) => boolean): Board {
  const shortest = isThin(sizeOf(first)) ? 1 : Math.max(2, shortestSide(game.edges));
  let [board, tries] = [first, 0];
  for (let simpler: Board | undefined = first; simpler;) {
    board = simpler;
    simpler = [...simplerBoards(board, shortest)].find((each) => tries++ < MOST_TRIES && showsIt(each));
  }
  return board;
}

/** The cells in which a step differs from the model, or from the game that a substitution has put in its place. */
export function cellsWrongIn(subject: Subject, theirs: Partial<Substitution> = {}): CellsShowing {
  return (start) => {
    const end = canBeBuilt(subject, sizeOf(start)) ? stepped(subject, start) : undefined;
    if (!end) return [];
    const unexplained = differences(
      nextInTheirGame(start, theirs, subject.game, () => end),
      end,
    );
    const isOwn = (at: Position): boolean =>
      unexplained.some((other) => other.row === at.row && other.col === at.col);
    return differences(nextGeneration(start, subject.game), end).filter(isOwn);
  };
}

/** How many live cells a cell of a pattern refers to, if that can be seen. */
export function liveReferences(subject: Subject, start: Board, at: Position): number | undefined {
  const size = sizeOf(start);
  const references = referencesOn(subject, size);
  return references && countLive(cellsOf(start), references[indexOf(size, at)]);
}

/** A finding for one wrong step, which ends by naming a cell that shows it. */
export function wrongStep(
  subject: Subject,
  start: Board,
  cellsShowing: CellsShowing,
  explanation: Explanation,
  adapter = workingAdapter(subject) as Adapter,
): Found {
  const [at] = cellsShowing(start);
  const isOfOtherSize =
    /^On a board of/.test(explanation.message) && !explanation.message.includes(sizeName(sizeOf(start)));
  // The message is also shown without the pictures, and the hint never is.
  const hint =
    sentences(
      at &&
        `In the pictures, ${isOfOtherSize ? 'which show another size, ' : ''}${whatShouldHappen(subject, start, at)}`,
      explanation.hint,
    ) || undefined;
  return withAttempt(subject, subject.attempt(stepping(adapter, start), start), { ...explanation, hint });
}

function whatShouldHappen({ game }: Subject, start: Board, at: Position): string {
  const has = counted(liveNeighbours(start, at, game.edges), 'live neighbour');
  const should = outcomeInWords(start[at.row][at.col], nextGeneration(start, game)[at.row][at.col]);
  return `the ${cellName(at)} has ${has}, so it should ${should}.`;
}

export function outcomeInWords(isAlive: boolean, lives: boolean): string {
  return isAlive ? (lives ? 'survive' : 'die') : lives ? 'be born' : 'stay dead';
}

/** For a step that goes wrong in a generation after the first. */
export function explainCarryOver({ subject, failure }: Shown): Found | undefined {
  const start = inputOf(failure);
  const attempt =
    start && subject.attempt(stepping(workingAdapter(subject) as Adapter, start, GENERATIONS), start);
  const earlier = attempt?.scenario.lines.slice(0, -1).findLast(({ expected }) => expected)?.expected;
  if (!attempt?.mismatch || !carryOver(subject)) return undefined;
  const message = earlier
    ? 'From one pattern, the first generation is right and a later one is not.'
    : 'A board that has been running does not step as a new one does.';
  const explanation =
    carryOver(subject) === 'on the border'
      ? {
          message,
          hint: 'Only cells on the edge go wrong. Are there cells beyond it that can come alive: stand-ins, or a row or column too many?',
        }
      : earlier && STALE.isTrueOf(subject, attempt)
        ? STALE
        : {
            message,
            hint: 'Something is carried over from one generation to the next. Is there a count or a flag that does not start afresh, a copy that goes out of date, or a list that grows?',
          };
  const found = withAttempt(subject, attempt, explanation);
  // Calls that go wrong in the first step show another mistake.
  if (!earlier) return withoutPictures(found);
  const steps = callsOf(attempt.scenario).filter(([operation]) => operation === 'step').length;
  return {
    ...found,
    hint: sentences(
      `The pictures show step ${steps} of a board that has been running, so their start is the board after step ${steps - 1}.`,
      found.hint,
    ),
    evidence: { ...found.evidence, start: drawn(earlier) },
  };
}
