// A handout's README, from the templates in statements/, so that it cannot disagree with the rubric.
import { join } from 'node:path';
import { Eta } from 'eta';
import type { Assignment } from '../../spec/assignment/assignment';
import { CONWAY } from '../../spec/life/game';
import { ruleAsText } from '../../spec/life/rule-text';
import { allOf, anyOf } from '../../spec/words';
import { PACKAGE_ROOT } from '../package';
import {
  gatesOf,
  isJudgedLater,
  maxScoreOf,
  OWN_TESTS,
  total,
  type AddedCriterion,
  type Rubric,
} from '../score/rubric';
import { timeAsText } from '../score/times';
import { pathsOf } from './carried-rubric';

// This is Markdown, so escaping for HTML would be wrong. An instructor's titles are escaped for its tables, below.
const eta = new Eta({
  views: join(PACKAGE_ROOT, 'harness', 'handout', 'statements'),
  defaultExtension: '.md',
  autoEscape: false,
});

/** What to write, and how it is graded. */
export function statementOf(assignment: Assignment, rubric: Rubric): string {
  return eta.render(assignment.id, factsOf(assignment, rubric));
}

export function handoutText(assignment: Assignment, rubric: Rubric): string {
  return `${statementOf(assignment, rubric)}\n${eta.render('tools', factsOf(assignment, rubric))}`;
}

function factsOf(assignment: Assignment, rubric: Rubric): object {
  const {
    game: { rule, edges },
    points,
    added,
    due,
  } = rubric;
  const counts = (list: readonly number[]): string =>
    `${list.length === 1 ? 'exactly ' : ''}${anyOf(list.map(String))} of its neighbours ${list.join() === '1' ? 'is' : 'are'} alive`;
  const ownTests = added.find(({ id }) => id === OWN_TESTS.id);
  const later = total(added.filter(isJudgedLater).map(({ id }) => points[id]));
  return {
    game:
      ruleAsText(rule) === ruleAsText(CONWAY.rule)
        ? "Conway's Game of Life"
        : `the Game of Life, with the rule ${ruleAsText(rule)},`,
    wraps: edges === 'wrap',
    survival: rule.survival.length > 0 && counts(rule.survival),
    birth: counts(rule.birth),
    notes: rubric.notes?.trim(),
    due: due !== undefined && timeAsText(due, rubric.timezone),
    late: rubric.late,
    repairs: rubric.mend,
    maxScore: maxScoreOf(rubric),
    later,
    atOnce: total([maxScoreOf(rubric), -later]),
    ownTests: ownTests && (isJudgedLater(ownTests) ? 'later' : 'at once'),
    stages: assignment.stages.map((title, index) => ({
      number: index + 1,
      title,
      criteria: assignment.criteria
        .filter(({ stage }) => stage === index + 1)
        .map(({ id, holds, holdsOnTorus = holds }) => ({
          id,
          points: points[id],
          holds: edges === 'wrap' ? holdsOnTorus : holds,
          isGate: gatesOf(assignment, rubric).includes(id),
        })),
    })),
    added: added.map((each) => ({
      id: each.id,
      points: points[each.id],
      title: inTable(each.title),
      how: howJudged(each),
    })),
  };
}

function inTable(text: string): string {
  return text.replace(/[|\\<*_`[]/g, '\\$&').replace(/\s+/g, ' ');
}

function howJudged(criterion: AddedCriterion): string {
  if (criterion.kind === 'manual') return 'A person marks it, once you have handed in.';
  if (criterion.id === OWN_TESTS.id)
    return 'You earn the share of our faulty solutions that your tests notice.';
  const [tests, ...helpers] = pathsOf(criterion).map((path) => inTable(`.lifegrade/${path}`));
  const place = `They are in ${tests}${helpers.length > 0 ? `, which uses ${allOf(helpers)}` : ''}.`;
  return `You earn the share of its tests that pass. ${criterion.hidden ? 'They are run once you have handed in.' : place}`;
}
