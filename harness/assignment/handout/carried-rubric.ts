// The rubric as a handout or a bundle carries it, with nothing left to a default.
import { dirname, posix, sep } from 'node:path';
import { parse, stringify } from 'yaml';
import { builtInRubric } from '../../built-ins';
import { hashOf } from '../../files/hash';
import type { Note, SourceFile } from '../../files/submission';
import { allOf } from '../../words';
import { type Criterion, isInJavaScript, type Rubric } from '../assignment';
import { instructorsCriteria, isJudgedLater } from '../rubric';
import { WITHHELD } from '../rubric-schema';

type Reader = 'student' | 'platform';

/** The folder is named after what is in it, so that a rubric says which version of the tests it has. */
export function pathsOf({ id, files = [] }: Criterion): string[] {
  const hash = hashOf(JSON.stringify(files.map(({ text }) => text))).slice(0, 8);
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

function entryFor(criterion: Criterion, { points, assignment }: Rubric, reader: Reader): object {
  const {
    id,
    title,
    kind,
    hidden,
    needs,
    isAllOrNothing,
    isAsHandedIn,
    isDesign,
    steps,
    gate,
    holds,
    stage,
  } = criterion;
  return {
    id,
    title,
    points: points[id],
    tests:
      id !== 'own-tests' && (kind === 'withheld' || (hidden && reader === 'student'))
        ? WITHHELD
        : pathsOf(criterion).at(0),
    hidden,
    manual: kind === 'manual' || undefined,
    needs,
    partial: isAllOrNothing && false,
    stage: assignment.isBuiltIn || stage === 1 ? undefined : stage,
    holds,
    gate,
    design: isDesign,
    'as-handed-in': isAsHandedIn,
    steps: steps && steps / 1e6,
  };
}

function settingsOf(rubric: Rubric, reader: Reader): Record<string, unknown> {
  const { assignment, gate, seed, mend, variant, points, due, timezone, late } = rubric;
  const { id, title, provided, stages, isBuiltIn } = assignment;
  const listed = instructorsCriteria(rubric).filter((each) => !isBuiltIn || each.id !== 'own-tests');
  const ownTests = rubric.criteria.find((each) => each.id === 'own-tests');
  const mistakes = ownTests?.solutions?.mistakes.map(({ is }, index) => ({
    in: `mistakes/${index + 1}`,
    is,
  }));
  return {
    assignment: id,
    ...(isBuiltIn
      ? { language: isInJavaScript(assignment) ? 'javascript' : undefined }
      : { title, starter: 'starter', provided, stages }),
    gate,
    seed,
    mend,
    ...variant,
    points: Object.fromEntries(
      Object.entries(points).filter(([other]) => !listed.some((each) => each.id === other)),
    ),
    criteria: listed.map((criterion) => entryFor(criterion, rubric, reader)),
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

/** `rubric.yaml`, and the starter, the test files and the solutions that this reader may have. */
export function rubricFiles(rubric: Rubric, reader: Reader): [string, string][] {
  const carried = instructorsCriteria(rubric).filter(({ hidden }) => !hidden || reader === 'platform');
  const solutions =
    reader === 'platform' ? rubric.criteria.find((each) => each.solutions)?.solutions : undefined;
  const inFolder = (folder: string, files: readonly SourceFile[] = []): [string, string][] =>
    files.map(({ name, text }) => [`${folder}/src/${name}`, text]);
  return [
    ['rubric.yaml', stringify(settingsOf(rubric, reader), { aliasDuplicateObjects: false })],
    ...inFolder('starter', rubric.assignment.isBuiltIn ? [] : rubric.assignment.starter),
    ...carried.flatMap((criterion) =>
      pathsOf(criterion).map((path, index): [string, string] => [path, criterion.files?.[index].text ?? '']),
    ),
    ...inFolder('solution', solutions?.right),
    ...(solutions?.mistakes ?? []).flatMap(({ files }, index) => inFolder(`mistakes/${index + 1}`, files)),
  ];
}

/** Says so if the handout that some work came in has another rubric than the one that it is graded by. */
export function otherRubricNote(handed: string, rubric: Rubric): Note[] {
  const { id, isBuiltIn } = rubric.assignment;
  const wanted = settingsOf(rubric, 'student');
  const found = { ...(isBuiltIn && settingsOf(builtInRubric(id), 'student')), ...readable(handed) } as Record<
    string,
    unknown
  >;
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
