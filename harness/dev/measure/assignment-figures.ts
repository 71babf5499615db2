// The figures for assignments that are not built in, and so have no advisor.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readRubric } from '../../assignment/rubric-file';
import { readWork } from '../../course/intake/input';
import type { Place } from '../../judge/compile/places';
import { PACKAGE_ROOT } from '../../package';
import { isLost, type Result } from '../../result';
import { type Figure, share } from './figures';
import { gradeAll } from './grading';
import { examplesAt, isRight, type Label, placesIn } from './labels';
import { pointsIntoMethod } from './pointing';
import { slipsOf } from './slips';
import { comparedWithMocha } from './under-mocha';

const ROOT = join(PACKAGE_ROOT, 'reference', 'assignments');
const SLIPS_EACH = 50;

interface Measured {
  readonly name: string;
  readonly wanted: readonly Place[];
  readonly result: Result;
}

export async function assignmentFigures(root = ROOT): Promise<Figure[]> {
  const [labelled, slipped]: [(Measured & { label: Label })[], Measured[]] = [[], []];
  const againstMocha = { tests: 0, differing: [] as string[] };
  for (const id of readdirSync(root).filter((each) => existsSync(join(root, each, 'submissions')))) {
    const path = join(root, id, 'rubric.yaml');
    const whole = readRubric(path, id);
    // The submissions have no tests of their own, and nobody has marked them.
    const rubric = {
      ...whole,
      criteria: whole.criteria.filter(({ kind }) => kind !== 'own-tests' && kind !== 'manual'),
    };
    const examples = examplesAt(join(root, id, 'submissions'), id);
    const submissions = await Promise.all(
      examples.map(async ({ folder }) => (await readWork(folder, { rubric: path })).submission),
    );
    const results = await gradeAll(submissions, { rubric });
    labelled.push(
      ...examples.map(({ name, label }, index) => ({
        name: `${id}/${name}`,
        label,
        wanted: placesIn(label),
        result: results[index],
      })),
    );

    const right = examples.flatMap(({ name, label }, index) =>
      isRight(label) ? [{ name, submission: submissions[index] }] : [],
    );
    const slips = slipsOf(right, SLIPS_EACH, 1, rubric.assignment);
    const slipResults = await gradeAll(
      slips.map(({ submission }) => submission),
      { rubric },
    );
    slipped.push(
      ...slips.map((slip, index) => ({
        name: `${id}/${slip.name}`,
        wanted: [slip],
        result: slipResults[index],
      })),
    );

    for (const [index, submission] of submissions.entries()) {
      const { tests, differing } = await comparedWithMocha(rubric, submission);
      againstMocha.tests += tests;
      againstMocha.differing.push(...differing.map((title) => `${id}/${examples[index].name}: ${title}`));
    }
  }

  const lostIn = ({ result }: Measured): string[] => result.criteria.filter(isLost).map(({ id }) => id);
  const names = <Each extends Measured>(some: Each[], isException: (each: Each) => boolean): string[] =>
    some.filter(isException).map(({ name }) => name);
  const isMisplaced = ({ result, wanted }: Measured): boolean => !pointsIntoMethod(result, wanted);
  const [right, wrong] = [true, false].map((wanted) =>
    labelled.filter(({ label }) => isRight(label) === wanted),
  );
  const following = wrong.filter(({ label }) => label.follows.length > 0);
  const noticed = slipped.filter((each) => lostIn(each).length > 0);
  return [
    share('Tests with the outcome that mocha gives', againstMocha.tests, againstMocha.differing, {
      atLeast: 100,
    }),
    share(
      'Right solutions at full marks',
      right.length,
      names(right, (each) => lostIn(each).length > 0),
      { atLeast: 100 },
    ),
    share(
      'Wrong solutions with every fault charged',
      wrong.length,
      names(wrong, (each) => each.label.fail.some((id) => !lostIn(each).includes(id))),
      { atLeast: 100 },
    ),
    share('First line in the right method: one-token slips', noticed.length, names(noticed, isMisplaced), {
      atLeast: 90,
    }),
    share('The same: realistic mistakes', wrong.length, names(wrong, isMisplaced), { atLeast: 80 }),
    share(
      'Work whose other failures follow from a mistake, and is charged once',
      following.length,
      names(following, (each) => lostIn(each).some((id) => each.label.follows.includes(id))),
      { atLeast: 50 },
    ),
  ];
}
