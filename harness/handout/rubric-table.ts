import type { Assignment } from '../../spec/assignment/assignment';
import { gatesOf, maxScoreOf, type AddedCriterion, type Rubric } from '../score/rubric';

const TABLE = /(?<=<!-- rubric -->\n)[^]*(?=<!-- end of rubric -->)/;

/** Writes the stages, criteria and points into a handout, so that it cannot disagree with the grader. */
export function withRubricTable(handout: string, assignment: Assignment, rubric: Rubric): string {
  const gates = gatesOf(assignment, rubric);
  const stages = assignment.stages.map((title, index) => {
    const rows = assignment.criteria
      .filter(({ stage }) => stage === index + 1)
      .map(
        ({ id, holds, holdsOnTorus = holds }) =>
          `| \`${id}\` | ${rubric.points[id]} | ${rubric.game.edges === 'wrap' ? holdsOnTorus : holds}${gates.includes(id) ? ' **A board that is built in another way scores 0 in all.**' : ''} |\n`,
      );
    return `### Stage ${index + 1}: ${title}\n\n| Criterion | Points | You earn them when |\n| --- | ---: | --- |\n${rows.join('')}\n`;
  });
  const rows = rubric.added.map(
    (each) =>
      `| \`${each.id}\` | ${rubric.points[each.id]} | ${each.title.replace(/[|\\<*_`[]/g, '\\$&').replace(/\s+/g, ' ')}. ${howJudged(each)} |\n`,
  );
  const further =
    rows.length > 0
      ? `### Further criteria\n\n| Criterion | Points | How it is judged |\n| --- | ---: | --- |\n${rows.join('')}\n`
      : '';
  const table = `\nThere are ${maxScoreOf(rubric)} points. Each criterion${further && ' of these stages'} gives all of its points or none.\n\n${stages.join('')}${further}`;
  return handout.replace(TABLE, () => table);
}

function howJudged({ kind, hidden }: AddedCriterion): string {
  if (kind === 'manual') return 'A person marks it, once you have handed in.';
  if (kind === 'own-tests') return 'You earn the share of our faulty solutions that your tests notice.';
  return hidden
    ? 'You earn the share of its tests that pass. They are run once you have handed in.'
    : 'You earn the share of its tests that pass. They are in `.lifegrade/checks/`.';
}
