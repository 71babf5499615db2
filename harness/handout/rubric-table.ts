import type { Assignment } from '../../spec/assignment/assignment';
import { gatesOf, maxScoreOf, type Rubric } from '../score/rubric';

const TABLE = /(?<=<!-- rubric -->\n)[^]*(?=<!-- end of rubric -->)/;

/** Writes the stages, criteria and points into a handout, so that it cannot disagree with the grader. */
export function withRubricTable(handout: string, assignment: Assignment, rubric: Rubric): string {
  const gates = gatesOf(assignment, rubric);
  const stages = assignment.stages.map((title, index) => {
    const rows = assignment.criteria
      .filter(({ stage }) => stage === index + 1)
      .map(
        ({ id, holds }) =>
          `| \`${id}\` | ${rubric.points[id]} | ${holds}${gates.includes(id) ? ' **A board that is built in another way scores 0 in all.**' : ''} |\n`,
      );
    return `### Stage ${index + 1}: ${title}\n\n| Criterion | Points | You earn them when |\n| --- | ---: | --- |\n${rows.join('')}\n`;
  });
  const table = `\nThere are ${maxScoreOf(rubric)} points. Each criterion gives all of its points or none.\n\n${stages.join('')}`;
  return handout.replace(TABLE, () => table);
}
