// Makes one-token slips in a right solution, to see whether the tests notice them. A slip is a repair made backwards.
import type { JudgingSettings } from '../../assignment/assignment';
import { hashOf } from '../../files/hash';
import type { SourceFile } from '../../files/submission';
import { compile } from '../compile/compile';
import type { Place } from '../compile/places';
import type { Candidate } from '../locate/found-edit';
import { runnable } from '../runnable';
import { Work } from '../work';
import { candidatesOf, describeEdit } from './candidates';
import { wrongLiteral } from './edits/wrong-literal';
import { wrongNegation } from './edits/wrong-negation';
import { wrongOperator } from './edits/wrong-operator';
import { type Trial, Trials } from './trials';

const SLIP_KINDS = [wrongOperator, wrongLiteral, wrongNegation];
const MOST_SLIPS = 200;

export interface Slips {
  readonly tried: number;
  readonly unnoticed: readonly (Place & { readonly edit: string })[];
}

export async function trySlips(solution: readonly SourceFile[], settings: JudgingSettings): Promise<Slips> {
  const work = new Work(settings, await runnable(settings, compile(settings.assignment, solution)));
  const order = (slip: Candidate): string =>
    hashOf(`${settings.seed} ${slip.place.file} ${JSON.stringify(slip.changes)}`);
  const slips = candidatesOf(work, SLIP_KINDS)
    .filter(({ rarity }) => rarity <= 1)
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
    .slice(0, MOST_SLIPS);

  // A slip that makes a criterion take many times as long has made a loop endless, which any test notices.
  const criteria: Trial[] = [];
  for (const criterion of settings.criteria.filter(({ files, isDesign }) => files && !isDesign)) {
    const before = work.usage.steps;
    await work.run(criterion);
    criteria.push({ criterion, steps: (work.usage.steps - before) * 5 + 300_000 });
  }
  criteria.sort((a, b) => a.steps - b.steps);

  const unnoticed: Candidate[] = [];
  for (const slip of slips) {
    const [trials, edits] = [new Trials(work), [slip]];
    let isNoticed = false;
    for (const trial of criteria) isNoticed ||= (await trials.run(edits, trial)).state === 'failed';
    if (!isNoticed) unnoticed.push(slip);
  }
  const listed = unnoticed.map((slip) => ({ ...slip.place, edit: describeEdit(slip) }));
  return {
    tried: slips.length,
    unnoticed: listed.sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1)),
  };
}
