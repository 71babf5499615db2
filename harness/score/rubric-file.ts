import type { Assignment } from '../../spec/assignment/assignment';
import type { Game } from '../../spec/life/game';
import { ruleIn, whyUngradable } from '../../spec/life/rule-text';
import { anyOf } from '../../spec/words';
import { ASSIGNMENT_IDS } from '../intake/assignment';
import { suggestion, unknownCriterion } from '../suggest';
import { ADJUSTMENT, DAYS_LATE, TOTAL } from './overrides';
import { defaultRubric, OWN_TESTS, type AddedCriterion, type Rubric } from './rubric';
import { RubricDocument } from './rubric-document';
import { Added, Late, Mistake, schemaFor, SETTINGS, WITHHELD, type Written } from './rubric-schema';
import { ownTestsIn, refuseLeaks, solutionIn, testFilesAt } from './rubric-sources';
import { isTimeZone, TimeError, timeIn } from './times';

/** The names of the rows of an overrides file, and of the columns of grades.csv. */
const RESERVED = [
  OWN_TESTS.id,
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

/** The assignment that a rubric is for, if it says. */
export function assignmentIn(path: string): string | undefined {
  const document = new RubricDocument(path);
  const { assignment } = document.value as { assignment?: string };
  if (assignment === undefined || ASSIGNMENT_IDS.includes(assignment)) return assignment;
  throw document.mistake(['assignment'], `assignment should be ${anyOf(ASSIGNMENT_IDS)}.`);
}

/** Reads a rubric. Whatever it leaves out keeps its default. */
export function readRubric(path: string, assignment: Assignment): Rubric {
  const document = new RubricDocument(path);
  const written = checked(document, assignment);
  const defaults = defaultRubric(assignment);
  const { gate = defaults.gate, seed = defaults.seed, mend = defaults.mend, notes } = written;
  const { [OWN_TESTS.id]: forOwnTests, ...given } = (written.points ?? {}) as Record<string, number>;
  const criteria = written.criteria ?? [];
  const added = criteria.map((_, index) => addedCriterion(document, criteria, index, assignment));
  const solution = solutionIn(document, written, assignment);
  const ownTests = ownTestsIn(document, written, solution);
  refuseLeaks(document, written, added);
  return {
    ...(solution && { solution }),
    points: {
      ...defaults.points,
      ...given,
      ...(forOwnTests ? { [OWN_TESTS.id]: forOwnTests } : {}),
      ...Object.fromEntries(criteria.map(({ id, points }) => [id, points])),
    },
    gate,
    seed,
    mend,
    game: gameIn(document, written, defaults.game),
    added: [...(forOwnTests ? [ownTests] : []), ...added],
    ...(notes && { notes: document.fileAt(['notes'], document.pathOf(notes), 'notes') }),
    ...deadlineIn(document, written),
  };
}

function checked(document: RubricDocument, assignment: Assignment): Written {
  const parsed = schemaFor(assignment).safeParse(document.value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also leaves the right one missing, and is the better thing to be told.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const name = issue.path.at(-1);
  if (issue.code !== 'unrecognized_keys') {
    throw document.mistake(
      issue.path,
      `${typeof name === 'number' ? 'a criterion' : String(name ?? 'a rubric')} ${issue.message}.`,
    );
  }
  const [key] = issue.keys;
  throw document.mistake([...issue.path, key], explainUnknown(key, issue.path[0], assignment));
}

function explainUnknown(key: string, inside: PropertyKey | undefined, { criteria }: Assignment): string {
  const ids = [...criteria, OWN_TESTS].map(({ id }) => id);
  if (inside === 'points') {
    return `${unknownCriterion(key, ids)} One that you add has its points under "criteria".`;
  }
  if (!inside && ids.includes(key)) return `"${key}" should be indented, under a line "points:".`;
  const known = inside
    ? Object.keys((inside === 'late' ? Late : inside === 'mistakes' ? Mistake : Added).shape)
    : SETTINGS;
  return `there is no setting "${key}".${suggestion(key, known) || ` The settings are ${known.join(', ')}.`}`;
}

function gameIn(document: RubricDocument, written: Written, usual: Game): Game {
  const rule = written.rule === undefined ? usual.rule : ruleIn(written.rule);
  if (!rule) {
    throw document.mistake(
      ['rule'],
      'rule should be written like B36/S23: the counts for birth, and those for survival, each from 0 to 8.',
    );
  }
  const reason = whyUngradable(rule);
  if (reason) {
    throw document.mistake(['rule'], `the rule ${written.rule} cannot be graded fairly: ${reason}.`);
  }
  return { rule, edges: written.edges ?? usual.edges };
}

function deadlineIn(
  document: RubricDocument,
  { due, timezone, late }: Written,
): Pick<Rubric, 'due' | 'timezone' | 'late'> {
  if (timezone && !isTimeZone(timezone)) {
    throw document.mistake(
      ['timezone'],
      `there is no time zone "${timezone}". Name a region and a city, as in America/New_York.`,
    );
  }
  try {
    return {
      ...(timezone && { timezone }),
      ...(due && { due: timeIn(due, timezone) }),
      ...(late && {
        late: {
          perDay: late['per-day'],
          graceMinutes: late['grace-minutes'] ?? 0,
          mostDays: late['most-days'],
          mostPercent: late['most-percent'],
          attempt: late.attempt,
        },
      }),
    };
  } catch (error) {
    throw error instanceof TimeError ? document.mistake(['due'], `${error.message}.`) : error;
  }
}

function addedCriterion(
  document: RubricDocument,
  all: NonNullable<Written['criteria']>,
  index: number,
  assignment: Assignment,
): AddedCriterion {
  const { id, title = id, tests, hidden, manual } = all[index];
  const at = (key: string): PropertyKey[] => ['criteria', index, key];
  if (assignment.criteria.some((each) => each.id === id)) {
    throw document.mistake(
      at('id'),
      `"${id}" is one of the assignment's own criteria. Set its points under "points".`,
    );
  }
  if (RESERVED.includes(id) || all.findIndex((each) => each.id === id) < index) {
    throw document.mistake(at('id'), `the id "${id}" is taken. Choose another.`);
  }
  if (Boolean(tests) === Boolean(manual)) {
    throw document.mistake(
      at('id'),
      `"${id}" needs either "tests", with the path of a test file, or "manual: true", and not both.`,
    );
  }
  if (!tests && hidden) throw document.mistake(at('hidden'), 'only a criterion with "tests" can be hidden.');
  if (!tests) return { id, title, kind: 'manual' };
  if (tests === WITHHELD) return { id, title, kind: 'withheld', hidden: true };
  return {
    id,
    title,
    kind: 'tests',
    hidden: hidden || undefined,
    files: testFilesAt(document, at('tests'), tests, assignment),
  };
}
