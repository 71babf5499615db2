import type { Assignment } from '../../spec/assignment/assignment';
import { MANIFEST } from '../package';
import { FORMAT_VERSION, type CriterionResult, type Judgement, type Result } from './result';
import { gatesOf, scoreOf, stagesOf, type Rubric } from './rubric';

/** Gives verdicts their points. It runs no student code. */
export function score(
  assignment: Assignment,
  judgement: Pick<Judgement, 'criteria' | 'notes' | 'files'>,
  rubric: Rubric,
): Result {
  const criteria = judgement.criteria.map(({ id, title, stage, status, share, ...rest }): CriterionResult => {
    const maxPoints = rubric.points[id];
    return {
      id,
      title,
      stage,
      status,
      points: pointsFor(share ?? Number(status === 'pass' || status === 'review'), maxPoints),
      maxPoints,
      ...rest,
    };
  });
  return {
    formatVersion: FORMAT_VERSION,
    graderVersion: MANIFEST.version,
    assignment: assignment.id,
    seed: rubric.seed,
    ...scoreOf(criteria, gatesOf(assignment, rubric)),
    criteria,
    stages: stagesOf(assignment, rubric),
    notes: judgement.notes,
    files: judgement.files,
  };
}

/** A part is rounded to hundredths, and never up to the whole. */
function pointsFor(share: number, maxPoints: number): number {
  const rounded = Math.round(share * maxPoints * 100) / 100;
  return share === 1 ? maxPoints : rounded < maxPoints ? rounded : Math.floor(share * maxPoints * 100) / 100;
}
