// What `view --failure` shows of a criterion: the verdict that `check` would give, and the calls that fail.
import type { Rubric } from '../../assignment/assignment';
import { score } from '../../course/score/score';
import { InputError } from '../../input-error';
import { tasksIn } from '../../reports/feedback';
import { type CriterionResult, isLost, type Judgement } from '../../result';
import { sentences } from '../../words';
import type { Scenario } from '../scenario';
import { movesOf } from './moves';
import type { Opening, ShownVerdict } from './protocol';

export interface Replayed {
  readonly criterion: CriterionResult;
  readonly verdict: ShownVerdict;
  /** Set if the criterion failed on a board. */
  readonly opening?: Opening;
}

export const BEING_JUDGED: ShownVerdict = { status: 'waiting', text: 'Checking your code again…' };
export const NOT_JUDGED: ShownVerdict = { status: 'waiting', text: 'Your code could not be checked.' };

export function replayOf(judgement: Judgement, rubric: Rubric, id: string): Replayed {
  const result = score(judgement, rubric);
  const [criterion] = result.criteria.filter((each) => each.id === id);
  const { title, message, mended, evidence: { board, source } = {} } = criterion;
  const scored = `Your score is ${result.score} of ${result.maxScore}.`;
  if (!isLost(criterion)) {
    const next = tasksIn(result).at(0)?.criterion;
    const passes = mended
      ? `"${title}" passes only once another mistake is fixed.`
      : `"${title}" passes now.`;
    return {
      criterion,
      verdict: {
        status: mended ? 'waiting' : 'pass',
        text: sentences(passes, scored, next && `Next, look at "${next.title}".`),
      },
    };
  }
  const scenario = judgement.replays[id] as Scenario | undefined;
  const replay = scenario && movesOf(scenario, rubric.assignment.id === 'life-grid');
  return {
    criterion,
    verdict: { status: 'fail', text: `${title}: ${message}`, source },
    opening: board && { board, caption: '', compare: true, replay },
  };
}

export function failureOpening({ criterion: { id, status, message }, opening }: Replayed): Opening {
  if (status === 'pass') {
    throw new InputError(`${id} passes, so there is no failure to show. Leave out --failure.`);
  }
  if (!opening) throw new InputError(`${id} did not fail on a board, so there is none to show. ${message}`);
  return opening;
}
