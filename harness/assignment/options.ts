import { createRequire } from 'node:module';
import { builtInRubric } from '../built-ins';
import { InputError } from '../input-error';
import { unknownCriterion } from '../suggest';
import type { Rubric } from './assignment';

export interface RubricOptions {
  /** The path of a rubric file. */
  readonly rubric?: string;
  readonly seed?: number;
}

/** The flags that decide a submission's verdicts and points. */
export interface GradingOptions extends RubricOptions {
  readonly assignment?: string;
}

/** The YAML and schema libraries are slow to load, and most checks have no rubric to read. */
function reader(): typeof import('./rubric-file') {
  return createRequire(__filename)('./rubric-file') as ReturnType<typeof reader>;
}

/** The assignment that the flag names, or else the rubric. */
export function assignmentIdFrom({ assignment, rubric }: GradingOptions): string | undefined {
  return assignment ?? (rubric === undefined ? undefined : reader().assignmentIn(rubric));
}

/** @param id The assignment that is being graded. */
export function rubricFrom({ rubric: path, seed }: RubricOptions, id: string): Rubric {
  const rubric = path === undefined ? builtInRubric(id) : reader().readRubric(path, id);
  return { ...rubric, seed: seed ?? rubric.seed };
}

export function checkCriterion(flag: string, id: string | undefined, { points }: Rubric): void {
  const ids = Object.keys(points);
  if (id !== undefined && !ids.includes(id)) throw new InputError(`${flag}: ${unknownCriterion(id, ids)}`);
}
