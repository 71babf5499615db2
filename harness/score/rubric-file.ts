import { isMap, isNode, LineCounter, parseDocument, stringify, type Document } from 'yaml';
import { z } from 'zod';
import type { Assignment } from '../../spec/assignment/assignment';
import { InputError } from '../input-error';
import { readNamedFile } from '../intake/input';
import { decode, withPlainLineEnds } from '../intake/text';
import { suggestion, unknownCriterion } from '../suggest';
import { defaultRubric, LARGEST_SEED, type Rubric } from './rubric';

const SETTINGS = ['assignment', 'points', 'gate', 'seed', 'mend'];

function schemaFor({ id, criteria }: Assignment): z.ZodType<{
  points?: Record<string, number | undefined> | null;
  gate?: boolean;
  mend?: boolean;
  seed?: number;
}> {
  const pointsError = 'should be a number from 0 up, such as 5 or 2.5';
  const points = z.number(pointsError).min(0, pointsError).max(1e6, pointsError).optional();
  const seedError = `should be a whole number from 0 to ${LARGEST_SEED}`;
  const switches = { truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] };
  return z.strictObject(
    {
      assignment: z.literal(id, `should be ${id}, which is what is being graded`).optional(),
      points: z
        .strictObject(
          Object.fromEntries(criteria.map((each) => [each.id, points])),
          'should list criteria, one to a line, indented',
        )
        .nullish(),
      gate: z.union([z.boolean(), z.stringbool(switches)], 'should be true or false').optional(),
      mend: z.union([z.boolean(), z.stringbool(switches)], 'should be true or false').optional(),
      seed: z.int(seedError).min(0, seedError).max(LARGEST_SEED, seedError).optional(),
    },
    `should have lines such as "gate: false", for any of ${SETTINGS.join(', ')}`,
  );
}

/** Reads a rubric. Whatever it leaves out keeps its default. */
export function readRubric(path: string, assignment: Assignment): Rubric {
  const lines = new LineCounter();
  const text = withPlainLineEnds(decode(readNamedFile(path, 'rubric')).text).replaceAll('\u00a0', ' ');
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false, logLevel: 'silent' });
  const mistake = (offset: number, message: string): InputError =>
    new InputError(`${path}, line ${lines.linePos(offset).line}: ${message}`);
  const [error] = document.errors;
  if (error) throw mistake(error.pos[0], `${error.message}.`);

  const parsed = schemaFor(assignment).safeParse(valueOf(document, path) ?? {});
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    if (issue.code !== 'unrecognized_keys') {
      throw mistake(
        offsetOf(document, issue.path),
        `${String(issue.path.at(-1) ?? 'a rubric')} ${issue.message}.`,
      );
    }
    const [key] = issue.keys;
    throw mistake(
      offsetOf(document, [...issue.path, key]),
      explainUnknown(key, issue.path.length > 0, assignment),
    );
  }
  const defaults = defaultRubric(assignment);
  const { points, gate = defaults.gate, seed = defaults.seed, mend = defaults.mend } = parsed.data;
  return { points: { ...defaults.points, ...(points as Record<string, number>) }, gate, seed, mend };
}

function valueOf(document: Document, path: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw new InputError(`${path}: a value that begins with "*" refers to nothing. Write the number itself.`);
  }
}

function explainUnknown(key: string, isCriterion: boolean, { criteria }: Assignment): string {
  const ids = criteria.map(({ id }) => id);
  if (isCriterion) return unknownCriterion(key, ids);
  if (ids.includes(key)) return `"${key}" should be indented, under a line "points:".`;
  return `there is no setting "${key}".${suggestion(key, SETTINGS) || ` The settings are ${SETTINGS.join(', ')}.`}`;
}

function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((pair) => String(pair.key) === String(path.at(-1)))?.key
    : undefined;
  return (isNode(key) ? key : document.contents)?.range?.[0] ?? 0;
}

/** A rubric with nothing left to a default, as a handout or a bundle carries it. */
export function writeRubric(rubric: Rubric, { id }: Assignment): string {
  return stringify({
    assignment: id,
    gate: rubric.gate,
    seed: rubric.seed,
    mend: rubric.mend,
    points: rubric.points,
  });
}
