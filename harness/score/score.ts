import type { Assignment } from '../../spec/assignment/assignment';
import { MANIFEST } from '../package';
import { FORMAT_VERSION, type CriterionResult, type Judgement, type Result } from './result';
import { gatesOf, scoreOf, type Rubric } from './rubric';

/** Gives verdicts their points. It runs no student code. */
export function score(assignment: Assignment, judgement: Judgement, rubric: Rubric): Result {
  const criteria = judgement.criteria.map(({ id, title, stage, status, ...rest }): CriterionResult => {
    const maxPoints = rubric.points[id];
    return {
      id,
      title,
      stage,
      status,
      points: status === 'pass' || status === 'review' ? maxPoints : 0,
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
    stages: assignment.stages,
    notes: judgement.notes,
    files: judgement.files,
  };
}
