// The rubric as a handout or a bundle carries it, with nothing left to a default.
import { createHash } from 'node:crypto';
import { parse, stringify } from 'yaml';
import type { Assignment } from '../../spec/assignment/assignment';
import { ruleAsText } from '../../spec/life/rule-text';
import { allOf } from '../../spec/words';
import type { Note } from '../intake/submission';
import { defaultRubric, OWN_TESTS, type AddedCriterion, type Rubric } from '../score/rubric';
import { WITHHELD } from '../score/rubric-file';

type Reader = 'student' | 'platform';

/** The folder is named after what is in it, so that a rubric says which version of the tests it has. */
function pathsOf({ id, files = [] }: AddedCriterion): string[] {
  const hash = createHash('sha256')
    .update(JSON.stringify(files.map(({ text }) => text)))
    .digest('hex')
    .slice(0, 8);
  const depth = Math.max(0, ...files.map(({ name }) => name.split('../').length - 1));
  return files
    .map(({ name }) => new URL(name, `file:///checks/${id}-${hash}/${'in/'.repeat(depth)}`).pathname.slice(1))
    .map(decodeURIComponent);
}

function settingsOf(rubric: Rubric, { id: assignment }: Assignment, reader: Reader): Record<string, unknown> {
  const { gate, seed, mend, game, added, points, due, timezone, late } = rubric;
  const own = added.filter(({ id }) => id !== OWN_TESTS.id);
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
    ...(reader === 'platform' && {
      due: due === undefined ? undefined : new Date(due).toISOString(),
      timezone,
      late: late && {
        'per-day': late.perDay,
        'grace-minutes': late.graceMinutes,
        'most-days': late.mostDays,
      },
    }),
  };
}

/** `rubric.yaml`, and the test files that this reader may have. */
export function rubricFiles(rubric: Rubric, assignment: Assignment, reader: Reader): [string, string][] {
  const carried = rubric.added.filter(({ hidden }) => !hidden || reader === 'platform');
  return [
    ['rubric.yaml', stringify(settingsOf(rubric, assignment, reader))],
    ...carried.flatMap((criterion) =>
      pathsOf(criterion).map((path, index): [string, string] => [path, criterion.files?.[index].text ?? '']),
    ),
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
