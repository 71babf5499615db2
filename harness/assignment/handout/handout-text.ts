// A handout's README, from templates, so that it cannot disagree with the rubric.
import { basename, join } from 'node:path';
import { Eta } from 'eta';
import { BUILT_IN_STATEMENTS, handoutFacts } from '../../built-ins';
import { filesIn } from '../../files/own-files';
import { withPlainLineEnds } from '../../files/text';
import { HANDOUT_FILES } from '../../package';
import { total } from '../../points';
import { allOf, sentences } from '../../words';
import { type Criterion, isInJavaScript, type Rubric, studentFiles } from '../assignment';
import { gatesOf, instructorsCriteria, isJudgedLater, maxScoreOf } from '../rubric';
import { timeAsText } from '../times';
import { pathsOf } from './carried-rubric';

// This is Markdown, so escaping for HTML would be wrong. An instructor's titles are escaped for its tables, below.
const eta = new Eta({ autoEscape: false });
for (const [name, template] of [join(HANDOUT_FILES, 'statements'), BUILT_IN_STATEMENTS].flatMap((folder) =>
  filesIn(folder),
)) {
  eta.loadTemplate(`@${basename(name, '.md')}`, withPlainLineEnds(String(template)));
}

const DERIVED_HOLDS: Readonly<Record<string, string | undefined>> = {
  compiles: 'Your code compiles with no errors.',
  signatures:
    'All that the starter exports, and each public member of its classes, is there with the same name and type.',
  'private-fields': "Every instance variable of the starter's classes is private.",
  'own-tests': 'You earn the share of our faulty solutions that your tests notice.',
};

/** What to write, and how it is graded. */
export function statementOf(rubric: Rubric): string {
  return eta.render(
    rubric.assignment.isBuiltIn ? `@${rubric.assignment.id}` : '@any-assignment',
    factsOf(rubric),
  );
}

export function handoutText(rubric: Rubric): string {
  return `${statementOf(rubric)}\n${eta.render('@tools', factsOf(rubric))}`;
}

function factsOf(rubric: Rubric): object {
  const { assignment, criteria, points, due } = rubric;
  const { facts, holds } = assignment.isBuiltIn
    ? handoutFacts(rubric)
    : { facts: {}, holds: {} as Record<string, string> };
  const own = instructorsCriteria(rubric);
  const ownTests = criteria.find(({ id }) => id === 'own-tests');
  const later = total(criteria.filter(isJudgedLater).map(({ id }) => points[id]));
  return {
    ...facts,
    title: assignment.title,
    isBuiltIn: assignment.isBuiltIn,
    ending: isInJavaScript(assignment) ? 'js' : 'ts',
    handedIn: allOf(studentFiles(assignment).map((name) => `\`src/${name}\``)),
    provided: allOf(assignment.provided.map((name) => `\`src/${name}\``)),
    notes: rubric.notes?.trim(),
    due: due !== undefined && timeAsText(due, rubric.timezone),
    late: rubric.late,
    repairs: rubric.mend,
    maxScore: maxScoreOf(rubric),
    later,
    atOnce: total([maxScoreOf(rubric), -later]),
    ownTests: ownTests && (isJudgedLater(ownTests) ? 'later' : 'at once'),
    stages: (assignment.isBuiltIn ? assignment.stages : []).map((title, index) => ({
      number: index + 1,
      title,
      criteria: criteria
        .filter(({ stage }) => stage === index + 1)
        .map((each) => ({
          id: each.id,
          points: points[each.id],
          holds: holds[each.id] ?? each.holds,
          isGate: gatesOf(rubric).includes(each.id),
        })),
    })),
    added: own.map((each) => ({
      id: each.id,
      points: points[each.id],
      title: inTable(each.title),
      how: sentences(
        each.holds?.replace(/\s+/g, ' ').replaceAll('|', '\\|'),
        howJudged(each),
        gatesOf(rubric).includes(each.id) && '**Work that fails this scores 0 in all.**',
      ),
    })),
  };
}

function inTable(text: string): string {
  return text.replace(/[|\\<*_`[]/g, '\\$&').replace(/\s+/g, ' ');
}

function howJudged(criterion: Criterion): string {
  if (criterion.kind === 'manual') return 'A person marks it, once you have handed in.';
  const derived = DERIVED_HOLDS[criterion.id];
  if (derived) return criterion.holds ? '' : derived;
  const [tests, ...helpers] = pathsOf(criterion).map((path) => inTable(`.lifegrade/${path}`));
  const place = `They are in ${tests}${helpers.length > 0 ? `, which uses ${allOf(helpers)}` : ''}.`;
  const share = criterion.isAllOrNothing
    ? 'You earn it if all its tests pass.'
    : 'You earn the share of its tests that pass.';
  return `${share} ${criterion.hidden ? 'They are run once you have handed in.' : place}`;
}
