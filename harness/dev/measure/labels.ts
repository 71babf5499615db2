import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { BUILT_IN_IDS } from '../../built-ins';
import type { Place } from '../../judge/compile/places';
import { PACKAGE_ROOT } from '../../package';
import { type CriterionResult, isLost, type Result } from '../../result';

const ids = z.array(z.string()).default([]);
/** docs/accuracy.md says what each key means. */
const Label = z.strictObject({
  about: z.string(),
  fail: ids,
  lost: ids,
  open: ids,
  diagnoses: ids,
  alsoTrue: ids,
  lines: ids,
  mistakes: z.number().default(1),
  follows: ids,
  fair: z.number().optional(),
  kind: z.enum(['behaviour', 'design', 'source', 'unfinished']).default('behaviour'),
});
export type Label = z.infer<typeof Label>;

export interface Example {
  readonly assignment: string;
  readonly name: string;
  readonly folder: string;
  readonly label: Label;
}

export function examplesIn(root = join(PACKAGE_ROOT, 'reference', 'examples')): Example[] {
  return BUILT_IN_IDS.filter((id) => readdirSync(root).includes(id)).flatMap((id) =>
    examplesAt(join(root, id), id),
  );
}

export function examplesAt(parent: string, assignment: string): Example[] {
  return readdirSync(parent)
    .sort()
    .map((name) => {
      const folder = join(parent, name);
      return {
        assignment,
        name,
        folder,
        label: Label.parse(JSON.parse(readFileSync(join(folder, 'label.json'), 'utf8'))),
      };
    });
}

export function isRight({ fail, lost, open }: Label): boolean {
  return fail.length + lost.length + open.length === 0;
}

/** The ways in which a result differs from its label. */
export interface Disagreements {
  /** Criteria that should have been charged, and were not. */
  readonly missed: string[];
  /** Criteria that should have been left alone, and were lost. */
  readonly overcharged: string[];
  readonly reviewed: string[];
  readonly unnamed: string[];
  readonly misnamed: string[];
}

export function disagreements(
  { criteria }: Result,
  { fail, lost, open, diagnoses, alsoTrue }: Label,
): Disagreements {
  const where = (test: (criterion: CriterionResult) => boolean): string[] =>
    criteria.filter(test).map(({ id }) => id);
  const named = new Set<string>(
    criteria.flatMap(({ diagnosis, otherDiagnoses = [] }) =>
      diagnosis ? [diagnosis, ...otherDiagnoses] : [],
    ),
  );
  return {
    missed: where(
      (each) =>
        (fail.includes(each.id) && each.status !== 'fail') || (lost.includes(each.id) && !isLost(each)),
    ),
    overcharged: where((each) => isLost(each) && ![...fail, ...lost, ...open].includes(each.id)),
    reviewed: where(({ id, status }) => status === 'review' && !open.includes(id)),
    unnamed: diagnoses.filter((code) => !named.has(code)),
    misnamed: [...named].filter((code) => ![...diagnoses, ...alsoTrue].includes(code)),
  };
}

/** The lines that must change. */
export function placesIn({ lines }: Label): Place[] {
  return lines.map((each) => each.split(':')).map(([file, line]) => ({ file, line: Number(line) }));
}
