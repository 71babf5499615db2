// Reads a rubric: one that varies a built-in assignment, or one that is a whole assignment with its folder.
import { BUILT_IN_IDS, builtInRubric, readVariant, USUAL_VARIANT } from '../built-ins';
import { suggestion } from '../suggest';
import { allOf, anyOf } from '../words';
import { DERIVED, type Rubric } from './assignment';
import { criteriaIn } from './rubric-criteria';
import { RubricDocument } from './rubric-document';
import { Late, Mistake, RUBRIC_SCHEMA, SETTINGS, type Written, WrittenCriterion } from './rubric-schema';
import { solutionsIn, starterIn } from './rubric-sources';
import { isTimeZone, TimeError, timeIn } from './times';

/** The assignment that a rubric is for, if it says. */
export function assignmentIn(path: string): string | undefined {
  const document = new RubricDocument(path);
  const { assignment, starter } = document.value as { assignment?: unknown; starter?: unknown };
  if (starter !== undefined) {
    return checked(document).assignment ?? missing(document, 'assignment', 'its id, such as bank');
  }
  if (assignment === undefined || BUILT_IN_IDS.includes(assignment as string)) {
    return assignment as string | undefined;
  }
  throw document.mistake(
    ['assignment'],
    `assignment should be ${anyOf(BUILT_IN_IDS)}. One of your own needs "starter" too, the folder that students begin from.`,
  );
}

function missing(document: RubricDocument, key: string, what: string): never {
  throw document.mistake(['starter'], `a rubric with "starter" needs "${key}" too: ${what}.`);
}

/** Whatever the rubric leaves out keeps its default. */
export function readRubric(path: string, id: string): Rubric {
  const document = new RubricDocument(path);
  const written = checked(document);
  if ((written.assignment ?? id) !== id) {
    throw document.mistake(['assignment'], `assignment should be ${id}, which is what is being graded.`);
  }
  if (written.starter === undefined) return varied(document, written, builtInRubric(id, written.language));
  if (BUILT_IN_IDS.includes(id)) {
    throw document.mistake(
      ['assignment'],
      `${id} is a built-in assignment. With "starter", choose another id.`,
    );
  }
  return wholeAssignment(document, written);
}

/** Reads the folder of a built-in assignment, as the build does. */
export function readFolder(path: string): Rubric {
  const document = new RubricDocument(path);
  return wholeAssignment(document, checked(document));
}

function wholeAssignment(document: RubricDocument, written: Written): Rubric {
  const {
    assignment: id = missing(document, 'assignment', 'its id, such as bank'),
    title = id,
    provided = [],
  } = written;
  refuseKeys(
    document,
    written,
    [...Object.keys(USUAL_VARIANT), 'language'],
    `is a setting of ${allOf(BUILT_IN_IDS)} alone`,
  );
  const { starter, examples } = starterIn(document, written);
  const assignment = { id, title, starter, provided, stages: written.stages ?? [title] };
  const rubric = withSettings(document, written, {
    assignment,
    criteria: [],
    points: {},
    gate: true,
    seed: 1,
    mend: true,
  });
  if (rubric.criteria.length === 0) missing(document, 'criteria', 'a list of what earns points');
  return { ...rubric, examples };
}

function varied(document: RubricDocument, written: Written, base: Rubric): Rubric {
  refuseKeys(
    document,
    written,
    ['title', 'provided', 'stages'],
    'goes with "starter", in an assignment of your own',
  );
  const read = readVariant({ rule: written.rule, edges: written.edges });
  if ('problem' in read) throw document.mistake([read.key], read.problem);
  return { ...withSettings(document, written, base), variant: read.variant };
}

function refuseKeys(document: RubricDocument, written: Written, keys: readonly string[], why: string): void {
  const key = keys.find((each) => each in written);
  if (key) throw document.mistake([key], `"${key}" ${why}.`);
}

function withSettings(document: RubricDocument, written: Written, base: Rubric): Rubric {
  const { gate = base.gate, seed = base.seed, mend = base.mend, notes } = written;
  const solutions = solutionsIn(document, written, base.assignment);
  return {
    ...base,
    ...criteriaIn(document, written, base, solutions),
    gate,
    seed,
    mend,
    ...(solutions && { solutions }),
    ...(notes && { notes: document.fileAt(['notes'], document.pathOf(notes), 'notes') }),
    ...deadlineIn(document, written),
  };
}

function checked(document: RubricDocument): Written {
  const parsed = RUBRIC_SCHEMA.safeParse(document.value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also leaves the right one missing, and is the better thing to be told.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const name = issue.path.findLast((key) => typeof key === 'string');
  if (issue.code !== 'unrecognized_keys') {
    const subject =
      typeof issue.path.at(-1) === 'number' && name === 'criteria' ? 'a criterion' : (name ?? 'a rubric');
    throw document.mistake(issue.path, `${subject} ${issue.message}.`);
  }
  const [key] = issue.keys;
  throw document.mistake([...issue.path, key], explainUnknown(key, issue.path[0]));
}

function explainUnknown(key: string, inside: PropertyKey | undefined): string {
  const isCriterion = key in DERIVED || BUILT_IN_IDS.some((id) => key in builtInRubric(id).points);
  if (!inside && isCriterion) return `"${key}" should be indented, under a line "points:".`;
  const known = inside
    ? Object.keys((inside === 'late' ? Late : inside === 'mistakes' ? Mistake : WrittenCriterion).shape)
    : SETTINGS;
  return `there is no setting "${key}".${suggestion(key, known) || ` The settings are ${known.join(', ')}.`}`;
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
