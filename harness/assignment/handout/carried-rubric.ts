// The rubric as a handout or a bundle carries it, with nothing left to a default.
import { createHash } from 'node:crypto';
import { dirname, posix, sep } from 'node:path';
import { parse, stringify } from 'yaml';
import type { Assignment } from '../../spec/assignment/assignment';
import { ruleAsText } from '../../spec/life/rule-text';
import { allOf } from '../../spec/words';
import type { Note, SourceFile } from '../intake/submission';
import { defaultRubric, isJudgedLater, OWN_TESTS, type AddedCriterion, type Rubric } from '../score/rubric';
import { WITHHELD } from '../score/rubric-schema';

type Reader = 'student' | 'platform';

/** The folder is named after what is in it, so that a rubric says which version of the tests it has. */
export function pathsOf({ id, files = [] }: AddedCriterion): string[] {
  const hash = createHash('sha256')
    .update(JSON.stringify(files.map(({ text }) => text)))
    .digest('hex')
    .slice(0, 8);
  // It lies so deep that no import leads out of it. An import of the student's code must lead to no real file.
  const reached = files.flatMap(({ name, fromStudent = [] }) => [
    name,
    ...fromStudent.map((each) => posix.join(posix.dirname(name), each).replace('../', '')),
  ]);
  const depth = Math.max(0, ...reached.map((path) => path.split('../').length - 1));
  // Each folder keeps its name, in case a path goes up out of it and back in.
  const folders =
    depth === 0
      ? []
      : dirname(files[0].path)
          .split(sep)
          .slice(-depth)
          .map((name) => name.replace(/^$|:/g, '_'));
  const isNamed = files.some(({ imports }) =>
    Object.keys(imports).some((path) => folders.some((name) => path.includes(`../${name}/`))),
  );
  const inside = Array.from({ length: depth }, (_, level) => (isNamed && folders[level]) || 'in');
  return files.map(({ name }) => posix.join('checks', `${id}-${hash}`, ...inside, name));
}

function settingsOf(rubric: Rubric, { id: assignment }: Assignment, reader: Reader): Record<string, unknown> {
  const { gate, seed, mend, game, added, points, due, timezone, late } = rubric;
  const own = added.filter(({ id }) => id !== OWN_TESTS.id);
  const ownTests = added.find(({ id }) => id === OWN_TESTS.id);
  const mistakes = ownTests?.solutions?.mistakes.map(({ is }, index) => ({
    in: `mistakes/${index + 1}`,
    is,
  }));
  const criteria = own.map((criterion) => {
    const { id, title, kind, hidden } = criterion;
    const tests =
      kind === 'withheld' || (hidden && reader === 'student') ? WITHHELD : pathsOf(criterion).at(0);
    return { id, title, points: points[id], tests, hidden, manual: kind === 'manual' || undefined };
  });
  return {
    assignment,
    gate,
    seed,
    mend,
    rule: ruleAsText(game.rule),
    edges: game.edges,
    points: Object.fromEntries(Object.entries(points).filter(([id]) => !own.some((each) => each.id === id))),
    criteria,
    mistakes: ownTests && isJudgedLater(ownTests) ? WITHHELD : undefined,
    ...(reader === 'platform' && {
      solution: mistakes && 'solution',
      mistakes,
      due: due === undefined ? undefined : new Date(due).toISOString(),
      timezone,
      late: late && {
        'per-day': late.perDay,
        'grace-minutes': late.graceMinutes,
        'most-days': late.mostDays,
        'most-percent': late.mostPercent,
        attempt: late.attempt,
      },
    }),
  };
}

/** `rubric.yaml`, and the test files and solutions that this reader may have. */
export function rubricFiles(rubric: Rubric, assignment: Assignment, reader: Reader): [string, string][] {
  const carried = rubric.added.filter(({ hidden }) => !hidden || reader === 'platform');
  const solutions =
    reader === 'platform' ? rubric.added.find((each) => each.solutions)?.solutions : undefined;
  const inFolder = (folder: string, files: readonly SourceFile[] = []): [string, string][] =>
    files.map(({ name, text }) => [`${folder}/src/${name}`, text]);
  return [
    ['rubric.yaml', stringify(settingsOf(rubric, assignment, reader))],
    ...carried.flatMap((criterion) =>
      pathsOf(criterion).map((path, index): [string, string] => [path, criterion.files?.[index].text ?? '']),
    ),
    ...inFolder('solution', solutions?.right),
    ...(solutions?.mistakes ?? []).flatMap(({ files }, index) => inFolder(`mistakes/${index + 1}`, files)),
  ];
}

/** Says so if the handout that some work came in has another rubric than the one that it is graded by. */
export function otherRubricNote(handed: string, rubric: Rubric, assignment: Assignment): Note[] {
  const [wanted, usual] = [rubric, defaultRubric(assignment)].map((each) =>
    settingsOf(each, assignment, 'student'),
  );
  const found = { ...usual, ...readable(handed) };
  const plain = (value: unknown): string | undefined =>
    JSON.stringify(value, (_, part: unknown) =>
      part && typeof part === 'object' && !Array.isArray(part)
        ? Object.fromEntries(Object.entries(part).sort())
        : part,
    );
  const differing = Object.keys(wanted).filter(
    (key) => key !== 'seed' && plain(found[key]) !== plain(wanted[key]),
  );
  if (differing.length === 0) return [];
  return [
    {
      message: `${OTHER_RUBRIC}: it differs in ${allOf(differing.map((key) => `"${key}"`))}. "npm test" there may show another score.`,
    },
  ];
}

export const OTHER_RUBRIC =
  'The handout that this work came in has another rubric than the one that it was graded by';

function readable(yaml: string): object {
  try {
    return Object(parse(yaml, { logLevel: 'silent', uniqueKeys: false })) as object;
  } catch {
    return { points: 'unreadable' };
  }
}
