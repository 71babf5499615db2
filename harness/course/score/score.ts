import type { Rubric } from '../../assignment/assignment';
import { gatesOf, stagesOf } from '../../assignment/rubric';
import { MANIFEST } from '../../package';
import { scoreOf } from '../../points';
import { type CriterionResult, FORMAT_VERSION, type Judgement, type Result } from '../../result';

/** Gives verdicts their points. It runs no student code. */
export function score(judgement: Pick<Judgement, 'criteria' | 'notes' | 'files'>, rubric: Rubric): Result {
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
    assignment: rubric.assignment.id,
    seed: rubric.seed,
    ...scoreOf(criteria, gatesOf(rubric)),
    criteria,
    stages: stagesOf(rubric),
    notes: judgement.notes,
    files: judgement.files,
  };
}

/** A part is rounded to hundredths, and never up to the whole. */
function pointsFor(share: number, maxPoints: number): number {
  const rounded = Math.round(share * maxPoints * 100) / 100;
  return share === 1 ? maxPoints : rounded < maxPoints ? rounded : Math.floor(share * maxPoints * 100) / 100;
}
