import { explainCrash } from '../checks/crashes';
import { STALE } from '../checks/history';
import { playing } from '../checks/player';
import { expectRule, ruleFinding } from '../checks/rules';
import { ignoresNeighbours, studyOf } from '../checks/study';
import { IN_PLACE } from '../checks/update-order';
import { readBoard, type Reading } from '../driver/reading';
import type { Exam } from '../exam';
import { picture, population, type Board } from '../life/board';
import { countIn, fitRule, type Observation } from '../life/fit';
import { boards, NEIGHBOURHOODS } from '../life/generators';
import { explainRule } from '../life/mistakes';
import { liveNeighbours, livesNext } from '../life/model';
import { counted } from '../life/words';
import { once } from '../once';
import {
  attempt,
  callsOf,
  doing,
  failingTrial,
  findingOf,
  wentWrong,
  type Line,
  type Scenario,
} from '../scenario';
import { blocked, fail } from '../verdict';
import { playerOf, stateFieldOf } from './access';
import type { GridCall } from './driver';

/** A cell with no grid is tried on a 3 by 3 square, of which it is the middle. */
const MIDDLE = 4;
const [PLAN, ACT]: GridCall[] = [
  ['tellCell', 'plan'],
  ['tellCell', 'act'],
];

function cellAmong(exam: Exam, neighbourhood: Board, kind: 'foreign' | 'own', ...lines: Line[]): Scenario {
  const states = neighbourhood.flat();
  const field = stateFieldOf(exam);
  const setUp: GridCall[] = [
    ['createCell'],
    ['setCell', states[MIDDLE], field],
    ['addNeighbours', states.toSpliced(MIDDLE, 1), kind, field],
  ];
  return { cells: states.length, lines: [...doing(setUp), ...lines] };
}

function rightOutcome({ assignment }: Exam, neighbourhood: Board): boolean {
  return livesNext(assignment.rule, neighbourhood[1][1], liveNeighbours(neighbourhood, 1, 1));
}

function stepping(exam: Exam, neighbourhood: Board, kind: 'foreign' | 'own', calls = [PLAN, ACT]): Scenario {
  const expected = [[rightOutcome(exam, neighbourhood)]];
  return cellAmong(exam, neighbourhood, kind, ...doing(calls), { call: ['readCells', 1], expected });
}

/** The cell's state at the end of a scenario, unless it crashed. */
function outcomeOf({ subject }: Exam, scenario: Scenario): boolean | undefined {
  const { answers, crash } = subject.run(callsOf(scenario), scenario.cells);
  return crash ? undefined : readBoard(answers.at(-1) as Reading)[0][0];
}

/** One neighbourhood for each count of neighbours, around a live cell and around a dead one. */
const SOME_NEIGHBOURHOODS = [
  ...new Map(NEIGHBOURHOODS.map((each) => [`${each[1][1]}${population(each)}`, each])).values(),
];

/** A neighbourhood in which a cell treats its own kind of neighbour otherwise than any other `Cell`. */
const snobbery = once((exam: Exam): Board | undefined => {
  if (outcomeOf(exam, stepping(exam, NEIGHBOURHOODS[0], 'own')) === undefined) return undefined;
  const canBeSet = !wentWrong(
    attempt(
      exam,
      cellAmong(
        exam,
        [
          [true, false, true],
          [false, false, false],
          [false, false, false],
        ],
        'own',
        { call: ['readCells', 4], expected: [[false, true, false, true]] },
      ),
    ),
  );
  return SOME_NEIGHBOURHOODS.find((each) => {
    const [own, foreign] = (['own', 'foreign'] as const).map((kind) =>
      outcomeOf(exam, stepping(exam, each, kind)),
    );
    return canBeSet && own !== undefined && own !== foreign;
  });
});

function neighbourKind(exam: Exam): 'foreign' | 'own' {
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

/** Tries all 512 neighbourhoods in one run. Only a cell that fails it needs a fresh run for each. */
function followsRule(exam: Exam): boolean {
  const marks = NEIGHBOURHOODS.map((each) => picture(each).join(''));
  const outcomes = exam.subject.run([['stepEach', marks, stateFieldOf(exam)]], marks.length).answers[0] as
    boolean[] | undefined;
  return outcomes?.every((outcome, index) => outcome === rightOutcome(exam, NEIGHBOURHOODS[index])) ?? false;
}

/** The rule that a cell with no grid follows, or the first neighbourhood in which it crashes. */
const loneStudy = once((exam: Exam) => {
  const observations: Observation[] = [];
  const isRight = followsRule(exam);
  for (const neighbourhood of NEIGHBOURHOODS) {
    const outcome = isRight
      ? rightOutcome(exam, neighbourhood)
      : outcomeOf(exam, stepping(exam, neighbourhood, neighbourKind(exam)));
    if (outcome === undefined) return { crashesOn: neighbourhood };
    observations.push([...neighbourhood.flat(), ...neighbourhood.flat().with(MIDDLE, outcome)]);
  }
  const right = [0, 1, 2, 3, 5, 6, 7, 8];
  const fit = fitRule(
    { size: { rows: 3, cols: 3 }, cell: MIDDLE, observations, references: right },
    exam.assignment.rule,
  );
  return { observations, fit, inert: ignoresNeighbours(observations, MIDDLE) };
});

export function expectLoneRule(exam: Exam, alive: boolean): void {
  const { crashesOn, observations = [], fit, inert } = loneStudy(exam);
  const player = playerOf(exam);
  if (!fit) {
    const trial = attempt(exam, stepping(exam, crashesOn, neighbourKind(exam)));
    // With a misnamed method, the grid may still get the cell to show its rules.
    if (trial.crash?.kind === 'missing' && player && studyOf(player).kind === 'fitted')
      return expectRule(player, alive);
    const finding = findingOf(trial, { message: '' });
    return trial.crash?.operation === 'setCell' ? blocked('toggle', finding) : fail(finding);
  }
  const { rule } = exam.assignment;
  const wrong = observations.findIndex(
    (seen) =>
      seen[MIDDLE] === alive && seen[9 + MIDDLE] !== livesNext(rule, alive, countIn(seen, fit.sources)),
  );
  if (wrong < 0) return;
  const start = cellAmong(exam, NEIGHBOURHOODS[wrong], 'foreign', {
    call: ['readCells', 1],
    expected: [[alive]],
  });
  if (wentWrong(attempt(exam, start)))
    blocked('toggle', { message: 'A cell cannot be made alive to try this on.' });

  const explanation = inert ? INERT : explainRule(fit.rule, rule, alive);
  const study = player && studyOf(player);
  const onGrid = player && study?.kind === 'fitted' && ruleFinding(player, study, alive, explanation);
  if (onGrid) fail(onGrid);
  const count = counted(liveNeighbours(NEIGHBOURHOODS[wrong], 1, 1), 'live neighbour');
  const named =
    alive && survivesOnlyIfBorn(exam)
      ? { ...STALE, message: `${explanation.message} ${STALE.message}` }
      : explanation;
  const trial = attempt(exam, stepping(exam, NEIGHBOURHOODS[wrong], neighbourKind(exam)));
  fail({
    ...findingOf(trial, { ...named, message: `${named.message} The calls below try it with ${count}.` }),
    boards: undefined,
  });
}

const INERT = {
  message: 'What happens to a cell in plan() and act() does not depend on its neighbours.',
  hint: 'addNeighbor should keep each neighbour, plan should count the live ones and decide, and act should take that state.',
};

/** A cell that was born keeps a next state of "alive", which one that was toggled does not have. */
function survivesOnlyIfBorn(exam: Exam): boolean {
  const around = (alive: boolean): Board => [
    [true, true, true],
    [false, alive, false],
    [false, false, false],
  ];
  const born = outcomeOf(exam, stepping(exam, around(false), neighbourKind(exam), [PLAN, ACT, PLAN, ACT]));
  return born === true && outcomeOf(exam, stepping(exam, around(true), neighbourKind(exam))) === false;
}

export function expectPurePlan(exam: Exam): void {
  const { crashesOn } = loneStudy(exam);
  const kind = neighbourKind(exam);
  if (crashesOn) return expectPurePlanInGrid(exam);
  for (const neighbourhood of SOME_NEIGHBOURHOODS) {
    const states = neighbourhood.flat();
    const expected = [[states[MIDDLE], ...states.toSpliced(MIDDLE, 1)]];
    const reads = { call: ['readCells', states.length] as const, expected };
    const trial = attempt(exam, cellAmong(exam, neighbourhood, kind, reads, { call: PLAN }, reads));
    if (!wentWrong(trial)) continue;
    const planned = callsOf(trial.scenario).includes(PLAN);
    const message =
      'plan() changes whether a cell is alive. It should only decide, and leave the change to act().';
    const finding = {
      ...findingOf(trial, {
        ...IN_PLACE,
        message,
        hint: 'Keep the decision in a second field until act() is called.',
      }),
      boards: undefined,
    };
    return planned
      ? fail(finding)
      : blocked('toggle', { message: 'A cell cannot be made alive to try this on.' });
  }
  for (const neighbourhood of SOME_NEIGHBOURHOODS) {
    const expected = [[outcomeOf(exam, stepping(exam, neighbourhood, kind)) as boolean]];
    const trial = attempt(
      exam,
      cellAmong(exam, neighbourhood, kind, ...doing([PLAN, PLAN, ACT]), { call: ['readCells', 1], expected }),
    );
    if (wentWrong(trial)) fail({ ...findingOf(trial, PLANS_DIFFER), boards: undefined });
  }
}

const PLANS_DIFFER = {
  message: 'Calling plan() twice gives another result than calling it once.',
  hint: 'Each plan() should start afresh. Is there a count or a flag that carries over from the last one?',
};

/** For a cell that cannot be given neighbours from outside, the grid's `plan` has to stand in. */
function expectPurePlanInGrid(exam: Exam): void {
  const player = playerOf(exam);
  if (
    !player ||
    (exam.lost('survival-rule') && exam.lost('birth-rule') && studyOf(player).kind !== 'fitted')
  ) {
    blocked('survival-rule', { message: 'plan() does not finish.' });
  }
  const trial = failingTrial(exam, boards(), (start) => {
    const { lines, ...scenario } = playing(player, start);
    if (wentWrong(attempt(exam, { ...scenario, lines }))) return undefined;
    const planning = [{ call: ['plan'] as const }, { call: lines.at(-1)?.call ?? PLAN, expected: start }];
    return { ...scenario, lines: lines.toSpliced(-2, 0, ...planning) };
  });
  if (trial) fail(findingOf(trial, PLANS_DIFFER));
}
