// Infers the rule that the cells follow: from the middle of a board of 5 by 5, which no mistake about the edges can
// reach, or from a cell with no board.
import type { CellCall } from '../../../../spec/cells/steps';
import {
  area,
  blank,
  type Board,
  cellsOf,
  picture,
  placed,
  positions,
  type Size,
} from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE, fixedBoards } from '../../../../spec/life/fixed-boards';
import { DIRECTIONS } from '../../../../spec/life/game';
import { EVERY_NEIGHBOURHOOD, NEIGHBOURHOODS } from '../../../../spec/life/neighbourhoods';
import { functionAt } from '../../../judge/compile/places';
import { type Crash, ranOut, usedUndefined } from '../../../judge/verdict';
import { type Adapter, callsToMake, type CellUse, type Sources } from '../../calls';
import { type CallCrash, observation, type Subject } from '../subject';
import {
  anyAdapter,
  CENTRE,
  fatalWiringCrash,
  holdsWrongNeighbours,
  isRightlyWired,
  referencesInStep,
  referencesOn,
  stepped,
  stepping,
  THREE_BY_THREE,
  workingAdapter,
} from './adapters';
import { cellUse, outcomesOf } from './cell-use';
import {
  type FixedNextStates,
  fixedNextStatesOf,
  type FoundRule,
  inferRule,
  isRightWiring,
  type ObservedStep,
  observedStep,
  type RuleInference,
  wrongHalves,
} from './inference';
import { crashedInWiring, referencesAfter } from './storage';

/** A cell with no board is tried as the middle of a 3 by 3 square. */
const MIDDLE = 4;

export type CentreInference =
  | InferredRule
  | { readonly kind: 'crashes'; readonly crash: CallCrash }
  | { readonly kind: 'ignores-neighbours'; readonly fixedStates: FixedNextStates }
  | { readonly kind: 'looks-beyond-neighbours' };

export interface InferredRule extends RuleInference {
  readonly kind: 'inferred';
  /** The boards on which the step was seen, with what it did on each. */
  readonly steps: ReadonlyMap<Board, ObservedStep>;
  /** Whether the same holds for every inner cell of a large board. */
  readonly holdsEverywhere: boolean;
}

/** There is none if no board can be made. */
export const inferredAtCentre = observation(
  (subject): CentreInference | undefined =>
    workingAdapter(subject) && (inferOnOneBoard(subject) ?? inferOnMany(subject)),
);

export function inferredRule(subject: Subject): InferredRule | undefined {
  const inferred = inferredAtCentre(subject);
  return inferred?.kind === 'inferred' ? inferred : undefined;
}

/** Sees all 512 neighbourhoods on one large board. It stands only if one model explains every inner cell. */
function inferOnOneBoard(subject: Subject): InferredRule | undefined {
  const steps = new Map<Board, ObservedStep>();
  for (const start of [...BUSY_BOARDS, EVERY_NEIGHBOURHOOD]) {
    const end = stepped(subject, start);
    if (!end) return undefined;
    for (const { row, col } of positions({ rows: start.length - 4, cols: start.length - 4 })) {
      const [before, after] = [start, end].map((board) =>
        placed(board, FIVE_BY_FIVE, { row: -row, col: -col }),
      );
      steps.set(before, observedStep(before, after));
    }
  }
  const inferred = inferFrom(subject, steps, true);
  return inferred.kind === 'inferred' && inferred.mismatches === 0 ? inferred : undefined;
}

/** Tries each neighbourhood alone on a small board, where no fault of another place or size can touch it. */
function inferOnMany(subject: Subject): CentreInference {
  const steps = new Map<Board, ObservedStep>();
  const starts = [
    ...fixedBoards(FIVE_BY_FIVE, 48),
    ...NEIGHBOURHOODS.map((each) => placed(each, FIVE_BY_FIVE, { row: 1, col: 1 })),
  ];
  let crashes = 0;
  for (const [index, start] of starts.entries()) {
    const { answers, crash } = subject.run(stepping(workingAdapter(subject) as Adapter, start), FIVE_BY_FIVE);
    if (!crash) steps.set(start, observedStep(start, answers.at(-1) as Board));
    // A crash on a few patterns leaves enough to judge the rules by.
    else if (ranOut(crash) || ++crashes > steps.size + 8) return { kind: 'crashes', crash };
    // A cell that has done the same on so many busy boards will not do otherwise on the rest.
    if (index === 47 && steps.size === 48 && fixedNextStatesOf([...steps.values()], CENTRE)) break;
  }
  return inferFrom(subject, steps, false);
}

function inferFrom(
  subject: Subject,
  steps: ReadonlyMap<Board, ObservedStep>,
  holdsEverywhere: boolean,
): CentreInference {
  const fixedStates = fixedNextStatesOf([...steps.values()], CENTRE);
  if (fixedStates) return { kind: 'ignores-neighbours', fixedStates };
  const references = (): Sources | undefined => referencesInStep(subject, FIVE_BY_FIVE)?.[CENTRE];
  const inferred = inferRule(
    { size: FIVE_BY_FIVE, cell: CENTRE, steps: [...steps.values()], references },
    subject.game,
  );
  return (inferred.mismatches > 0 && looksBeyondNeighbours(steps)) || isCoincidence(subject, inferred)
    ? { kind: 'looks-beyond-neighbours' }
    : { kind: 'inferred', ...inferred, steps, holdsEverywhere };
}

/**
 * Cells that share one list of neighbours, or one next state, change alike. Each then seems to follow the new states of
 * those around it, by a wrong rule that a cell does not follow alone.
 */
function isCoincidence(subject: Subject, { sources, rule }: RuleInference): boolean {
  const isWrong = (found: FoundRule): boolean => wrongHalves(found, subject.game.rule) > 0;
  const alone =
    sources.some((source) => source >= area(FIVE_BY_FIVE)) && isWrong(rule) && ruleOfCellAlone(subject);
  return alone ? !isWrong(alone.rule) : false;
}

/** Whether the same 3 by 3 square has led to both outcomes. */
function looksBeyondNeighbours(steps: ReadonlyMap<Board, ObservedStep>): boolean {
  const outcomes = new Map<string, boolean>();
  return [...steps].some(([start, step]) => {
    const square = picture(placed(start, THREE_BY_THREE, { row: -1, col: -1 })).join();
    const [outcome, earlier] = [step[area(FIVE_BY_FIVE) + CENTRE], outcomes.get(square)];
    outcomes.set(square, outcome);
    return earlier === !outcome;
  });
}

export interface InferenceWithoutBoard extends RuleInference {
  readonly use: CellUse;
  /** One for each of the 512 neighbourhoods. */
  readonly steps: readonly ObservedStep[];
  readonly fixedStates?: FixedNextStates;
  /** Whether it counts each of its eight neighbours once, and nothing else. */
  readonly countsRightly: boolean;
}

/** The rule that a cell with no board follows, if there is a way to step one. */
export const inferredWithoutBoard = observation((subject): InferenceWithoutBoard | undefined => {
  const use = cellUse(subject);
  const outcomes = use && outcomesOf(subject, use, NEIGHBOURHOODS);
  if (!outcomes) return undefined;
  const steps = NEIGHBOURHOODS.map(cellsOf).map((before, index) => [
    ...before,
    ...before.with(MIDDLE, outcomes[index]),
  ]);
  const inferred = inferRule(
    { size: THREE_BY_THREE, cell: MIDDLE, steps, references: () => undefined },
    subject.game,
  );
  const countsRightly = isRightWiring(THREE_BY_THREE, 'bounded', MIDDLE, inferred.sources);
  return { ...inferred, use, steps, countsRightly, fixedStates: fixedNextStatesOf(steps, MIDDLE) };
});

/** The same, if it explains every neighbourhood and depends on the neighbours. */
export function ruleOfCellAlone(subject: Subject): InferenceWithoutBoard | undefined {
  const inferred = inferredWithoutBoard(subject);
  return inferred?.mismatches === 0 && !inferred.fixedStates ? inferred : undefined;
}

/** Whether a cell by itself follows the right rule, so that one which does not on a board is stepped wrongly. */
export function decidesRightlyAlone(subject: Subject): boolean {
  const alone = ruleOfCellAlone(subject);
  return alone !== undefined && alone.countsRightly && wrongHalves(alone.rule, subject.game.rule) === 0;
}

/** What keeps the step from being modelled, if anything does. */
export type Lack = 'a board' | 'wired cells' | 'a cell that steps' | 'a step';

export const whatTheStepLacks = observation((subject): Lack | undefined => {
  const inferred = inferredAtCentre(subject);
  if (!inferred) return fatalWiringCrash(subject) ? 'wired cells' : 'a board';
  if (inferred.kind === 'crashes') {
    // To run off the board is a mistake about the edges, unless the wiring has one of its own to be charged there.
    if (
      isRightlyWired(subject, FIVE_BY_FIVE) === false &&
      isInBoardsLoop(subject, inferred.crash, FIVE_BY_FIVE)
    ) {
      return 'a step';
    }
    const isUnwired =
      usedUndefined(inferred.crash) &&
      functionAt(subject.outline, inferred.crash.place)?.owner === subject.classes.cell &&
      referencesOn(subject, FIVE_BY_FIVE)?.every(({ length }) => length === 0);
    return isUnwired || reachedForMissingCell(subject, inferred.crash, FIVE_BY_FIVE)
      ? 'wired cells'
      : 'a step';
  }
  if (inferred.kind === 'inferred') return undefined;
  // A `LifeCell` that keeps none of its neighbours fails by itself too.
  if (holdsWrongNeighbours(subject)) {
    return hasIdleStep(subject) && !subject.isGrid ? 'a step' : 'wired cells';
  }
  if (
    inferred.kind === 'ignores-neighbours' &&
    subject.isGrid &&
    inferredWithoutBoard(subject)?.fixedStates
  ) {
    return 'a cell that steps';
  }
  return countsTooFew(subject) ? 'wired cells' : 'a step';
});

/** Whether a board whose cells hold their neighbours ran off its own array, as it went through them in a step. */
export function isInBoardsLoop(subject: Subject, crash: CallCrash, size: Size): boolean {
  return (
    crash.operation === 'step' &&
    missedCell(crash) &&
    functionAt(subject.outline, crash.place)?.owner === subject.classes.board &&
    (referencesOn(subject, size)?.some(({ length }) => length > 0) ?? false)
  );
}

/** Whether a crash came of reaching for a cell that is not there. */
export function reachedForMissingCell(subject: Subject, crash: CallCrash, size: Size): boolean {
  if (crash.kind !== 'threw' || crash.operation !== 'step') return crashedInWiring(subject, crash, size);
  if (crash.miss) return missedCell(crash);
  const made = callsToMake(workingAdapter(subject) as Adapter, blank(size.rows, size.cols));
  return usedUndefined(crash) && Boolean(referencesAfter(subject, made, size)?.hasGaps);
}

/** Whether the crash came just after a read beyond the end of an array of cells, or of rows of them. */
export function missedCell({ miss }: Crash): boolean {
  return miss !== undefined && miss.holds !== 'other' && miss.length > 0;
}

/** What the board asks of its cells in a step from each of a few patterns. */
export const callsInSteps = observation((subject): readonly CellCall[] => {
  const adapter = anyAdapter(subject);
  return adapter
    ? fixedBoards(THREE_BY_THREE, 4).flatMap(
        (start) => subject.probe([], FIVE_BY_FIVE, 'stepCalls', adapter, start) ?? [],
      )
    : [];
});

/** Whether the step stops at a stub, or asks nothing of any cell. */
export function isStepUnwritten(subject: Subject): boolean {
  const inferred = inferredAtCentre(subject);
  return inferred?.kind === 'crashes'
    ? inferred.crash.kind === 'stub'
    : inferred?.kind === 'ignores-neighbours' && callsInSteps(subject).length === 0;
}

/** Whether the step never ends or changes nothing, which no wrong neighbours can account for. */
export function hasIdleStep(subject: Subject): boolean {
  const inferred = inferredAtCentre(subject);
  if (inferred?.kind === 'crashes') return ranOut(inferred.crash);
  return inferred?.kind === 'ignores-neighbours' && inferred.fixedStates.live && !inferred.fixedStates.dead;
}

/** Whether the step stops at a stub, in calls on cells that give no answer. The board's part can then be seen in full. */
export function stopsOnlyAtCellsStubs(subject: Subject): boolean {
  const inferred = inferredAtCentre(subject);
  if (inferred?.kind !== 'crashes' || inferred.crash.kind !== 'stub') return false;
  const stopped = callsInSteps(subject).filter(({ threw }) => threw);
  const givesNothing = ({ member }: CellCall): boolean =>
    subject.outlineOf('cell')?.methods.find(({ name }) => name === member)?.gives === 'nothing';
  return stopped.length > 0 && stopped.every(givesNothing);
}

/** The most other cells that a cell looks at in one call. */
export function mostCellsConsulted(subject: Subject): number {
  return Math.max(0, ...callsInSteps(subject).map(({ consulted }) => consulted));
}

/** Whether cells look at some of their neighbours, but too few for any to be born or to survive. */
export function countsTooFew(subject: Subject): boolean {
  return (
    inferredAtCentre(subject)?.kind === 'ignores-neighbours' &&
    // If some cells are never asked to count, it is the board that leaves them out.
    new Set(callsInSteps(subject).flatMap(({ cell, consulted }) => (consulted > 0 ? [cell] : []))).size >=
      area(THREE_BY_THREE) &&
    mostCellsConsulted(subject) <
      (referencesOn(subject, THREE_BY_THREE)?.[MIDDLE].length || DIRECTIONS.length)
  );
}
