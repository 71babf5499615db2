// Explains a failure of `edge-neighbours`.
import {
  area,
  blank,
  fromPicture,
  isThin,
  placed,
  population,
  positionOf,
  sameBoard,
  type Size,
  sizeOf,
} from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { neighboursOf, shortestSide } from '../../../../spec/life/game';
import { functionAt } from '../../../judge/compile/places';
import { type Explanation, usedUndefined } from '../../../judge/verdict';
import { counted, sentences } from '../../../words';
import { cellName, sizeName } from '../../board-words';
import { type Adapter, callsToMake, callToConstruct } from '../../calls';
import type { Substitution } from '../../substitution';
import {
  CENTRE,
  canBeBuilt,
  fatalWiringCrash,
  gridAdapter,
  isRightlyWired,
  OBLONGS,
  referencesOn,
  stepped,
  stepping,
  tellsRightNeighbours,
  THREE_BY_THREE,
  workingAdapter,
} from '../infer/adapters';
import { isRightWiring } from '../infer/inference';
import {
  callsInSteps,
  countsTooFew,
  inferredAtCentre,
  inferredRule,
  missedCell,
  mostCellsConsulted,
  reachedForMissingCell,
} from '../infer/rule';
import { inferredWiring, isWiredOtherwise } from '../infer/wiring';
import { type Subject, type Tryout, wentWrong } from '../subject';
import { explainLoopOverrun, OFF_BOARD, SWAPPED_AXES, UNWIRED } from './claims';
import {
  drawn,
  explainStatic,
  type Found,
  inputOf,
  type Shown,
  withAttempt,
  withCrash,
  withoutPictures,
} from './evidence';
import {
  attemptThatShows,
  attemptThatStaysWrong,
  boardsToTry,
  byWiringFirst,
  simplestThatShows,
} from './wiring-examples';
import { explainWiring } from './wiring-mistakes';
import { type CellsShowing, cellsWrongIn, explainCarryOver, wrongStep } from './wrong-step';

const LARGEST_NAMED = 150;
const NOT_NAMED = { message: '' };

export function explainNeighbours(shown: Shown): Found {
  const { subject, run, failure } = shown;
  const [adapter, fatal] = [workingAdapter(subject), fatalWiringCrash(subject)];
  if (fatal) return withAttempt(subject, fatal, explainOverrun(subject, fatal));
  if (/is told of/.test(failure.title) && !failure.crash) {
    return explainAddedNeighbours(subject, inputOf<Size>(failure) as Size);
  }
  if ((run.substitution as Partial<Substitution> | undefined)?.stepsByNeighbours && !failure.crash) {
    return explainTooFew(subject, adapter as Adapter);
  }
  const input = Array.isArray(inputOf(failure)) ? inputOf(failure) : undefined;
  const [attempt, cellsShowing] = [attemptThatShows(shown, input), cellsWrongIn(subject, run.substitution)];
  if (!adapter || !wentWrong(attempt)) {
    return failure.crash ? withCrash(subject, failure.crash) : { message: 'Some cells go wrong in a step.' };
  }
  if (!inferredRule(subject)) {
    if (attempt.crash) {
      return withAttempt(subject, attempt, explainOverrun(subject, attempt));
    }
    // The smallest failing board may show only a wrong rule. Three live cells cannot do without their neighbours.
    const side = Math.max(2, shortestSide(subject.game.edges));
    const three = placed(fromPicture(['OO', 'O.']), { rows: side, cols: side });
    const own = population(input ?? three) < 3 ? subject.attempt(stepping(adapter, three), three) : attempt;
    const isMiswired = isRightlyWired(subject, FIVE_BY_FIVE) === false;
    const lasting = isMiswired ? attemptThatStaysWrong(subject) : undefined;
    const best = lasting ?? (own.mismatch ? own : attempt);
    // A step that changes nothing may do so through another mistake, so its pictures are left out.
    const isIdle = sameBoard(best.mismatch?.actual ?? [], best.scenario.start ?? three);
    const found = withAttempt(subject, best, explainTooFew(subject, adapter));
    return isIdle ? withoutPictures(found) : found;
  }

  if (attempt.crash) {
    return withAttempt(
      subject,
      attempt,
      swappedAxes(subject, cellsShowing) ?? explainOverrun(subject, attempt),
    );
  }
  const start = attempt.scenario.start;
  if (!start) {
    return withAttempt(subject, attempt, { message: 'A pattern does not come back as it was put.' });
  }
  const other = isWiredOtherwise(subject);
  if (other && cellsShowing(start).length === 0) {
    const wiring = referencesOn(subject, FIVE_BY_FIVE, other) ?? [];
    const named = wiring.every(({ length }) => length === 0)
      ? { ...UNWIRED, hint: 'Are they given any? Are new cells then put in their places?' }
      : explainWiring(FIVE_BY_FIVE, subject.game.edges, wiring, 'held');
    return withAttempt(subject, attempt, onlyWith(other, named));
  }
  if (cellsShowing(start).length === 0) {
    return (
      explainCarryOver(shown) ?? {
        ...explainCounting(subject, sizeOf(start)),
        evidence: { board: drawn(start) },
      }
    );
  }
  const smallest = simplestThatShows(shown, start);
  const named = swappedAxes(subject, cellsShowing) ?? explainCounting(subject, sizeOf(smallest));
  // Where the step explains nothing, the board that was found may show another mistake. What a grid tells its cells cannot.
  const miswired =
    subject.isGrid &&
    !named.diagnosis &&
    [FIVE_BY_FIVE, ...OBLONGS].find(
      (size) => canBeBuilt(subject, size) && !tellsRightNeighbours(subject, adapter, size),
    );
  if (miswired) return explainAddedNeighbours(subject, miswired);
  const isOtherRight = other && isRightlyWired(subject, FIVE_BY_FIVE, other);
  return wrongStep(
    subject,
    smallest,
    byWiringFirst(subject, cellsShowing),
    isOtherRight && !inferredWiring(subject, FIVE_BY_FIVE).hasRightWiring ? onlyWith(adapter, named) : named,
  );
}

/** For a wiring that only one of the two constructors gets wrong. */
function onlyWith({ make }: Adapter, named: Explanation = { message: 'Some cells go wrong.' }): Explanation {
  const which = make.startsWith('size') ? 'new LifeBoard(w, h)' : 'new LifeBoard(state)';
  return { ...named, message: `${named.message} This happens only with ${which}.` };
}

function swappedAxes(subject: Subject, cellsShowing: CellsShowing): Explanation | undefined {
  const failsOn = (size: Size): boolean =>
    boardsToTry(size).some((start) => !stepped(subject, start) || cellsShowing(start).length > 0);
  return !explainHeldNeighbours(subject) && !failsOn(FIVE_BY_FIVE) && OBLONGS.every(failsOn)
    ? {
        ...SWAPPED_AXES,
        message:
          'This mistake shows only on boards that are not square: somewhere rows and columns are exchanged, or one is used for both.',
      }
    : undefined;
}

/** Under a rule that no count explains, the neighbours that the cells hold are all there is to go by. */
function explainHeldNeighbours(subject: Subject): Explanation | undefined {
  const held = inferredRule(subject)?.mismatches ? referencesOn(subject, FIVE_BY_FIVE) : undefined;
  return held?.some(({ length }) => length > 0)
    ? explainWiring(FIVE_BY_FIVE, subject.game.edges, held, 'held')
    : undefined;
}

function explainCounting(subject: Subject, size: Size): Explanation {
  // Where no count explains the rule, it cannot be told which neighbours count.
  if (inferredRule(subject)?.mismatches) {
    return (
      explainHeldNeighbours(subject) ?? {
        message: 'A cell does not always go by the number of its live neighbours.',
        hint: 'Follow the loop that counts. Does anything end it early, or skip a neighbour?',
      }
    );
  }
  const inferredOn = inferredWiring(subject, FIVE_BY_FIVE).hasRightWiring ? size : FIVE_BY_FIVE;
  const named =
    area(inferredOn) <= LARGEST_NAMED &&
    explainWiring(inferredOn, subject.game.edges, inferredWiring(subject, inferredOn).wiring, 'counted');
  return (
    named || {
      message: `Some cells go wrong on a board of ${sizeName(size)}.`,
      hint: isRightlyWired(subject, size)
        ? 'They hold the right neighbours. Does each part of a step reach every cell? Does a cell count all that it holds?'
        : 'Follow one of them by hand: which neighbours is it given, and which does it count?',
    }
  );
}

/** Names a crash as reaching beyond the edge only where that is confirmed. */
function explainOverrun(subject: Subject, { crash, scenario: { size } }: Tryout): Explanation {
  if (crash?.kind !== 'threw') return NOT_NAMED;
  if (crash.operation !== 'step') {
    // A row that is still being filled is too short for a cell that will be on the board.
    const isOnBoard =
      crash.miss && crash.miss.index >= 0 && crash.miss.index < Math.min(size.rows, size.cols);
    return !isOnBoard && (missedCell(crash) || (isThin(size) && crash.place && usedUndefined(crash)))
      ? OFF_BOARD
      : NOT_NAMED;
  }
  // If even a cell with eight neighbours throws, the edge has nothing to do with it.
  const throwing = new Set(
    callsInSteps(subject)
      .filter(({ threw }) => threw)
      .map(({ cell }) => cell),
  );
  if (!reachedForMissingCell(subject, crash, size) || throwing.size >= area(THREE_BY_THREE)) return NOT_NAMED;
  const { owner } = functionAt(subject.outline, crash.place) ?? {};
  if (owner === subject.classes.cell) {
    return {
      ...OFF_BOARD,
      message: 'A cell on the edge of the board uses a neighbour that is not there.',
      hint: 'Is the cell given undefined in place of a neighbour, or does it use a place in its list that holds no cell?',
    };
  }
  return (!isThin(size) && explainLoopOverrun(subject, crash, size)) || OFF_BOARD;
}

/** For cells that have no neighbours to speak of. */
function explainTooFew(subject: Subject, adapter: Adapter): Explanation {
  const references = referencesOn(subject, FIVE_BY_FIVE) ?? [];
  const holdsAll = isRightWiring(FIVE_BY_FIVE, subject.game.edges, CENTRE, references[CENTRE]);
  if (countsTooFew(subject) && (holdsAll || (references.length === 0 && mostCellsConsulted(subject) > 0))) {
    return {
      diagnosis: 'missing-neighbours',
      message: 'When a cell counts, it does not always look at all of its neighbours.',
      hint: 'Follow the loop that counts. Where does it begin, and does anything end it early?',
    };
  }
  if (references.every(({ length }) => length === 0)) {
    const isTold = subject.probe(
      [],
      FIVE_BY_FIVE,
      'construction',
      callToConstruct(adapter, FIVE_BY_FIVE),
    )?.hasWired;
    const kept = {
      ...UNWIRED,
      message: "Your cells end up holding none of the board's cells as neighbours.",
      hint: 'Follow one neighbour from the constructor into the cell. Is it handed over? Where is it kept?',
    };
    return (
      (explainStatic(subject, callsToMake(adapter, BUSY_BOARDS[0])) as Explanation | undefined) ??
      (isTold ? kept : UNWIRED)
    );
  }
  return (
    explainWiring(FIVE_BY_FIVE, subject.game.edges, references, 'held') ?? {
      message: 'Some cells go wrong in a step.',
    }
  );
}

/** For a grid whose constructor does not tell each cell of the cells around it. */
function explainAddedNeighbours(subject: Subject, size: Size): Found {
  const { edges } = subject.game;
  const toldOn = (each: Size): number[][] =>
    subject.probe([], each, 'told', gridAdapter(subject), each) ?? [];
  const wrongOn = (each: Size): number =>
    toldOn(each).findIndex((told, cell) => !isRightWiring(each, edges, cell, told));
  const [cell, large] = [Math.max(wrongOn(size), 0), wrongOn(FIVE_BY_FIVE) < 0 ? size : FIVE_BY_FIVE];
  const all = toldOn(large).flat();
  const inferred = inferredAtCentre(subject);

  let named: Explanation | undefined = UNWIRED;
  if (all.includes(-1)) {
    named = {
      message: 'A cell is told of a neighbour that cellAt gives for no place on the grid.',
      hint: 'Does your constructor make a row or a column too many, or hand a cell a new one?',
    };
  } else if (all.length > 0) named = explainWiring(large, edges, toldOn(large), 'told');
  else if (inferred?.kind === 'inferred') {
    named = {
      message: 'Your constructor does not tell the cells of their neighbours, as the assignment asks.',
      hint: UNWIRED.hint,
    };
  }
  // In a grid that still has stubs, wiring that is not there is only not written yet.
  else if (!inferred || (inferred.kind === 'crashes' && inferred.crash.kind === 'stub')) {
    named = { ...UNWIRED, diagnosis: undefined };
  }

  const at = positionOf(size, cell);
  const [times, has] = [toldOn(size)[cell]?.length ?? 0, neighboursOf(size, at, edges).length];
  const example =
    (times !== has || !named) &&
    `On a grid of ${sizeName(size)}, the constructor calls addNeighbor with a cell ${counted(times, 'time')} for the ${cellName(at)}, which has ${counted(has, 'neighbour')}.`;
  return {
    ...named,
    message: sentences(named?.message, example),
    evidence: { board: drawn(blank(size.rows, size.cols)) },
  };
}
