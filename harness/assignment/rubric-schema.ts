import { z } from 'zod';
import { LARGEST_SEED } from './rubric';

const POINTS = 'should be a number from 0 up, such as 5 or 2.5';
const points = z.number(POINTS).min(0, POINTS).max(1e6, POINTS);
const onOrOff = z.union(
  [z.boolean(), z.stringbool({ truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] })],
  'should be true or false',
);
const text = (what: string): z.ZodString => z.string(what).trim().min(1, what);
const between = (most: number, what: string): z.ZodNumber => z.number(what).min(0, what).max(most, what);
const PERCENT = 'should be a percentage from 0 to 100, without the sign';
const ID = 'should be lower-case letters, digits and hyphens, such as population';

const NAMES = 'should be a list, such as [one, another]';
const names = z.preprocess(
  (value) => (typeof value === 'string' ? [value] : value),
  z.array(text(NAMES), NAMES),
);
const STEPS = 'should be a number of millions, from 1 to 1000';
const steps = z.number(STEPS).min(1, STEPS).max(1000, STEPS).optional();

export const WrittenCriterion = z.strictObject(
  {
    id: z.string(ID).regex(/^[a-z][a-z0-9-]{0,59}$/, ID),
    title: text('should be a few words').optional(),
    points,
    tests: text('should be the path of a test file').optional(),
    hidden: onOrOff.optional(),
    manual: onOrOff.optional(),
    needs: names.optional(),
    partial: onOrOff.optional(),
    stage: z.int('should be the number of a stage').min(1, 'should be the number of a stage').optional(),
    holds: text('should be a sentence').optional(),
    gate: onOrOff.optional(),
    design: onOrOff.optional(),
    'as-handed-in': onOrOff.optional(),
    steps,
  },
  'should be like { id: style, title: Style, points: 10, manual: true }',
);

export const Late = z.strictObject(
  {
    'per-day': between(100, PERCENT),
    'grace-minutes': between(1e5, 'should be a number of minutes from 0 up').optional(),
    'most-days': between(1e4, 'should be a whole number from 0 up')
      .int('should be a whole number from 0 up')
      .optional(),
    'most-percent': between(100, PERCENT).optional(),
    attempt: z.enum(['latest', 'best'], 'should be latest or best').optional(),
  },
  'should be like { per-day: 10, grace-minutes: 15, most-days: 3 }',
);

export const Mistake = z.strictObject(
  { in: text('should be the path of a folder'), is: text('should be a few words that name the mistake') },
  'should be like { in: mistakes/wraps, is: a board that wraps around }',
);

/** What a handout's rubric has in place of what students may not see. */
export const WITHHELD = '(withheld)';

const SEED = `should be a whole number from 0 to ${LARGEST_SEED}`;
const SHAPE = {
  assignment: z
    .string(ID)
    .regex(/^[a-z][a-z0-9-]{0,59}$/, ID.replace('population', 'bank'))
    .optional(),
  title: text('should be a few words').optional(),
  starter: text('should be the path of a folder').optional(),
  provided: names.optional(),
  stages: names.optional(),
  language: z.enum(['typescript', 'javascript'], 'should be typescript or javascript').optional(),
  steps,
  points: z.record(z.string(), points.optional(), 'should list criteria, one to a line, indented').nullish(),
  gate: onOrOff.optional(),
  seed: z.int(SEED).min(0, SEED).max(LARGEST_SEED, SEED).optional(),
  mend: onOrOff.optional(),
  rule: text('should be written like B36/S23').optional(),
  edges: text('should be bounded or wrap').optional(),
  notes: text('should be the path of a text file').optional(),
  solution: text('should be the path of a folder').optional(),
  mistakes: z
    .union(
      [z.array(Mistake), z.literal(WITHHELD)],
      'should be a list, with a line like "- { in: mistakes/wraps, is: a board that wraps around }" for each',
    )
    .nullish(),
  criteria: z.array(WrittenCriterion, 'should be a list, with a "-" before each criterion').nullish(),
  due: text('should be a time, such as 2026-10-31 20:00').optional(),
  timezone: text('should be the name of a zone, such as America/New_York').optional(),
  late: Late.optional(),
};

export const SETTINGS = Object.keys(SHAPE);

/** A rubric as it is written. */
export type Written = z.infer<z.ZodObject<typeof SHAPE>>;

export const RUBRIC_SCHEMA = z.strictObject(
  SHAPE,
  `should have lines such as "gate: false", for any of ${SETTINGS.join(', ')}`,
);
