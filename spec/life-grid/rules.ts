import { STALE } from '../checks/history';
import { expectRule, ruleFinding } from '../checks/rules';
import { studyOf } from '../checks/study';
import type { Exam } from '../exam';
import { fromPicture, picture, type Board } from '../life/board';
import { countIn, fitRule, type Observation } from '../life/fit';
import { NEIGHBOURHOODS } from '../life/generators';
import { liveNeighbours, livesNext } from '../life/model';
import { explainInertia, explainRule, fatesOf } from '../life/rule-mistakes';
import { once } from '../once';
import { attempt, findingOf, lastAnswer, trialFails } from '../scenario';
import { blocked, fail } from '../verdict';
import { counted } from '../words';
import { playerOf, stateFieldOf } from './access';
import {
  ACT,
  blockedByToggle,
  cellAmong,
  MIDDLE,
  neighbourKind,
  outcomeOf,
  PLAN,
  rightOutcome,
  stepping,
} from './lone-cell';

/** Tries all 512 neighbourhoods in one run. Only a cell that fails it needs a fresh run for each. */
function followsRule(exam: Exam): boolean {
  const marks = NEIGHBOURHOODS.map((each) => picture(each).join(''));
  const outcomes = lastAnswer<boolean[]>(exam, [['stepEach', marks, stateFieldOf(exam)]], marks.length);
  return outcomes?.every((outcome, index) => outcome === rightOutcome(exam, NEIGHBOURHOODS[index])) ?? false;
}

/** The rule that a cell with no grid follows, or the first neighbourhood in which it crashes. */
export const loneStudy = once((exam: Exam) => {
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
    { size: { rows: 3, cols: 3 }, cell: MIDDLE, observations, references: () => right },
    exam.assignment.rule,
  );
  return { observations, fit, fates: fatesOf(observations, MIDDLE) };
});

export function expectLoneRule(exam: Exam, alive: boolean): void {
  const { crashesOn, observations = [], fit, fates } = loneStudy(exam);
  const player = playerOf(exam);
  if (!fit) {
    const trial = attempt(exam, stepping(exam, crashesOn, neighbourKind(exam)));
    // With a misnamed method, the grid may still get the cell to show its rules.
    if (trial.crash?.kind === 'missing' && player && studyOf(player).kind === 'fitted') {
      return expectRule(player, alive);
    }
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
  if (trialFails(exam, start)) blockedByToggle();

  // A plan() that takes the new state itself, which act() then undoes, hides the rule that it follows.
  if (fates && exam.lost('plan-is-pure')) blocked('plan-is-pure');
  const explanation = fates ? explainInertia(fates) : explainRule(fit.rule, rule, alive);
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

/** A cell that was born keeps a next state of "alive", which one that was toggled does not have. */
function survivesOnlyIfBorn(exam: Exam): boolean {
  const around = (alive: boolean): Board => fromPicture(['OOO', alive ? '.O.' : '...', '...']);
  const born = outcomeOf(exam, stepping(exam, around(false), neighbourKind(exam), [PLAN, ACT, PLAN, ACT]));
  return born === true && outcomeOf(exam, stepping(exam, around(true), neighbourKind(exam))) === false;
}
