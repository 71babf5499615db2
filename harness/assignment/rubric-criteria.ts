// Reads a rubric's `points` and `criteria`.
import { ADJUSTMENT, DAYS_LATE, TOTAL } from '../points';
import { unknownCriterion } from '../suggest';
import { type Assignment, type Criterion, DERIVED, type Rubric, type Solutions } from './assignment';
import type { RubricDocument } from './rubric-document';
import { WITHHELD, type Written } from './rubric-schema';
import { refuseLeaks, testFilesAt } from './rubric-sources';

/** The names of the rows of an overrides file, and of the columns of grades.csv. */
const RESERVED = [
  TOTAL,
  DAYS_LATE,
  ADJUSTMENT,
  'id',
  'name',
  'score',
  'late',
  'attention',
  'section',
  'group',
];

type Entry = NonNullable<Written['criteria']>[number];

/** @param base The built-in rubric that is varied, or an empty one. */
export function criteriaIn(
  document: RubricDocument,
  written: Written,
  base: Rubric,
  solutions?: Solutions,
): Pick<Rubric, 'criteria' | 'points'> {
  const { isBuiltIn, stages } = base.assignment;
  const entries = written.criteria ?? [];
  const given = written.points ?? {};
  const known = isBuiltIn ? [...Object.keys(base.points), 'own-tests'] : Object.keys(DERIVED);
  const unknown = Object.keys(given).find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw document.mistake(
      ['points', unknown],
      `${unknownCriterion(unknown, known)} One that you add has its points under "criteria".`,
    );
  }

  const place = isBuiltIn ? { stage: stages.length + 1, isAdded: true } : { stage: 1 };
  const listed = entries.map((_, index): Criterion => ({
    ...place,
    ...criterionAt(document, written, index, base),
  }));
  refuseLeaks(document, written, listed);
  const derived = (Object.keys(DERIVED) as (keyof typeof DERIVED)[])
    .filter((id) => !(id in base.points) && (id === 'own-tests' ? given[id] : given[id] !== undefined))
    .map((id): Criterion => ({ ...place, id, title: DERIVED[id], kind: id }));
  const isLast = ({ kind }: Criterion): boolean => kind === 'own-tests' && !isBuiltIn;
  const all = [
    ...base.criteria,
    ...derived.filter((each) => !isLast(each)),
    ...listed,
    ...derived.filter(isLast),
  ];

  const pointsOf = (id: string): number =>
    entries.find((each) => each.id === id)?.points ?? given[id] ?? base.points[id];
  const needs = needsIn(document, entries, all);
  return {
    points: Object.fromEntries(all.map(({ id }) => [id, pointsOf(id)])),
    criteria: all.map((each) => ({
      ...each,
      ...(each.kind === 'own-tests' && ownTestsIn(document, written, base.assignment, solutions)),
      needs: needs.get(each.id),
      isFree: pointsOf(each.id) === 0 || undefined,
    })),
  };
}

function criterionAt(
  document: RubricDocument,
  written: Written,
  index: number,
  base: Rubric,
): Omit<Criterion, 'stage'> {
  const entries = written.criteria ?? [];
  const entry = entries[index];
  const { id, tests, hidden, manual, stage, steps = written.steps } = entry;
  const at = (key: string): PropertyKey[] => ['criteria', index, key];
  const derived = Object.hasOwn(DERIVED, id) ? (id as keyof typeof DERIVED) : undefined;
  if (Object.hasOwn(base.points, id)) {
    throw document.mistake(
      at('id'),
      `"${id}" is one of the assignment's own criteria. Set its points under "points".`,
    );
  }
  const isTwice =
    entries.findIndex((each) => each.id === id) < index ||
    (derived && (base.assignment.isBuiltIn || manual || id in (written.points ?? {})));
  if (RESERVED.includes(id)) {
    throw document.mistake(
      at('id'),
      `the id "${id}" has a meaning of its own in overrides or in grades.csv. Choose another.`,
    );
  }
  if (isTwice) throw document.mistake(at('id'), `the id "${id}" is taken. Choose another.`);
  if (!derived && Boolean(tests) === Boolean(manual)) {
    throw document.mistake(
      at('id'),
      `"${id}" needs either "tests", with the path of a test file, or "manual: true", and not both.`,
    );
  }
  if (!tests && hidden) throw document.mistake(at('hidden'), 'only a criterion with "tests" can be hidden.');
  if (stage !== undefined && (base.assignment.isBuiltIn || stage > base.assignment.stages.length)) {
    throw document.mistake(at('stage'), `there is no stage ${stage} under "stages".`);
  }
  const isWithheld = tests === WITHHELD;
  return {
    id,
    title: entry.title ?? (derived ? DERIVED[derived] : id),
    kind: isWithheld ? 'withheld' : (derived ?? (tests ? 'tests' : 'manual')),
    ...(stage && { stage }),
    files: tests && !isWithheld ? testFilesAt(document, at('tests'), tests, base.assignment) : undefined,
    hidden: hidden || isWithheld || undefined,
    isAllOrNothing: entry.partial === false || undefined,
    isAsHandedIn: entry['as-handed-in'] || undefined,
    isDesign: entry.design || undefined,
    steps: steps && steps * 1e6,
    gate: entry.gate || undefined,
    holds: entry.holds,
  };
}

/** For each criterion, all that it needs, directly or through others. */
function needsIn(
  document: RubricDocument,
  entries: readonly Entry[],
  all: readonly Criterion[],
): Map<string, string[] | undefined> {
  const ids = all.map(({ id }) => id);
  const direct = (id: string): readonly string[] =>
    entries.find((each) => each.id === id)?.needs ?? all.find((each) => each.id === id)?.needs ?? [];
  const found = new Map<string, string[] | undefined>();
  const closure = (id: string, path: readonly string[]): string[] => {
    if (found.has(id)) return found.get(id) ?? [];
    const at = ['criteria', entries.findIndex((each) => each.id === id), 'needs'];
    const needs = direct(id).flatMap((other) => {
      if (!ids.includes(other)) throw document.mistake(at, unknownCriterion(other, ids));
      const chain = [...path, id];
      if (chain.includes(other)) {
        throw document.mistake(
          at,
          `these need each other in a circle: ${[...chain.slice(chain.indexOf(other)), other].join(' → ')}. Remove one of the needs.`,
        );
      }
      return [...closure(other, chain), other];
    });
    found.set(id, needs.length > 0 ? [...new Set(needs)] : undefined);
    return needs;
  };
  for (const id of ids) closure(id, []);
  return found;
}

/** The instructor's wrong solutions cannot be handed out, so with them `own-tests` waits for the work to be handed in. */
function ownTestsIn(
  document: RubricDocument,
  { mistakes }: Written,
  { isBuiltIn }: Assignment,
  solutions?: Solutions,
): Partial<Criterion> {
  if (mistakes === WITHHELD) return { kind: 'withheld' };
  if (solutions?.mistakes.length) return { solutions };
  if (isBuiltIn) return {};
  throw document.mistake(
    ['points', 'own-tests'],
    'own-tests needs "solution" and "mistakes": the right and the wrong solutions that the students\' tests are run on.',
  );
}
