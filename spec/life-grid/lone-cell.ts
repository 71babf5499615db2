import { explainCrash } from '../checks/crashes';
import { readBoard, type Reading } from '../driver/reading';
import type { Exam } from '../exam';
import { fromPicture, population, type Board } from '../life/board';
import { NEIGHBOURHOODS } from '../life/generators';
import { liveNeighbours, livesNext } from '../life/model';
import { once } from '../once';
import { attempt, callsOf, doing, lastAnswer, trialFails, type Line, type Scenario } from '../scenario';
import { blocked, fail } from '../verdict';
import { stateFieldOf } from './access';
import type { GridCall } from './driver';

/** A cell with no grid is tried on a 3 by 3 square, of which it is the middle. */
export const MIDDLE = 4;
export const [PLAN, ACT]: GridCall[] = [
  ['tellCell', 'plan'],
  ['tellCell', 'act'],
];

export function cellAmong(
  exam: Exam,
  neighbourhood: Board,
  kind: 'foreign' | 'own',
  ...lines: Line[]
): Scenario {
  const states = neighbourhood.flat();
  const field = stateFieldOf(exam);
  const setUp: GridCall[] = [
    ['createCell'],
    ['setCell', states[MIDDLE], field],
    ['addNeighbours', states.toSpliced(MIDDLE, 1), kind, field],
  ];
  return { cells: states.length, lines: [...doing(setUp), ...lines] };
}

export function rightOutcome({ assignment }: Exam, neighbourhood: Board): boolean {
  return livesNext(assignment.rule, neighbourhood[1][1], liveNeighbours(neighbourhood, 1, 1));
}

export function stepping(
  exam: Exam,
  neighbourhood: Board,
  kind: 'foreign' | 'own',
  calls = [PLAN, ACT],
): Scenario {
  const expected = [[rightOutcome(exam, neighbourhood)]];
  return cellAmong(exam, neighbourhood, kind, ...doing(calls), { call: ['readCells', 1], expected });
}

/** The cell's state at the end of a scenario, unless it crashed. */
export function outcomeOf(exam: Exam, scenario: Scenario): boolean | undefined {
  const reading = lastAnswer<Reading>(exam, callsOf(scenario), scenario.cells);
  return reading && readBoard(reading)[0][0];
}

export function blockedByToggle(): never {
  return blocked('toggle', { message: 'A cell cannot be made alive to try this on.' });
}

/** One neighbourhood for each count of neighbours, around a live cell and around a dead one. */
export const SOME_NEIGHBOURHOODS = [
  ...new Map(NEIGHBOURHOODS.map((each) => [`${each[1][1]}${population(each)}`, each])).values(),
];

/** A neighbourhood in which a cell treats its own kind of neighbour otherwise than any other `Cell`. */
const snobbery = once((exam: Exam): Board | undefined => {
  if (outcomeOf(exam, stepping(exam, NEIGHBOURHOODS[0], 'own')) === undefined) return undefined;
  const reads: Line = { call: ['readCells', 4], expected: fromPicture(['.O.O']) };
  if (trialFails(exam, cellAmong(exam, fromPicture(['O.O', '...', '...']), 'own', reads))) return undefined;
  return SOME_NEIGHBOURHOODS.find((each) => {
    const [own, foreign] = (['own', 'foreign'] as const).map((kind) =>
      outcomeOf(exam, stepping(exam, each, kind)),
    );
    return own !== undefined && own !== foreign;
  });
});

export function neighbourKind(exam: Exam): 'foreign' | 'own' {
  return snobbery(exam) ? 'own' : 'foreign';
}

export function expectAnyCellAsNeighbour(exam: Exam): void {
  const neighbourhood = exam.lost('signatures') ? undefined : snobbery(exam);
  if (!neighbourhood) return;
  const { crash } = attempt(exam, stepping(exam, neighbourhood, 'foreign'));
  fail({
    message:
      `A LifeCell works only when its neighbours are LifeCells too. ${crash ? explainCrash(crash).message : ''}`.trim(),
    hint: 'A neighbour may be any Cell. Ask it through the methods in Cell.ts, and do not cast it or read its fields.',
    places: crash?.place && [crash.place],
  });
}
