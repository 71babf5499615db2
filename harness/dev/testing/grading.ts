import { main } from '../../cli/main';
import { type Judges, startJudges } from '../../judges';
import { check } from '../../library/check';
import { keptOpen } from '../../library/running';
import type { Grade, Result } from '../../result';
import { fileOf, folderOf, type Tree } from './files';

// Under ts-node a worker takes seconds to start, so all tests share two.
let judges: Judges | undefined;
after(async () => {
  await judges?.close();
  judges = undefined;
});

export function sharedJudges(): Judges {
  return keptOpen((judges ??= startJudges(2)))();
}

export function gradeOf(work: Tree | string, options = {}): Promise<Result> {
  return check(typeof work === 'string' ? work : folderOf(work), { startJudges: sharedJudges, ...options });
}

/** Options under which every verdict is on the work as it was handed in. */
export const AS_HANDED_IN = { rubric: fileOf('rubric.yaml', 'mend: false') };

const GRADED_AT_ONCE = 12;

/** Declares tests that each grade something. Each starts the grading for the next few too, to use both workers. */
export function gradingTests(options = {}) {
  const gradings: (() => Promise<Result>)[] = [];
  return (title: string, work: Tree | string, check: (result: Result) => unknown) => {
    let graded: Promise<Result> | undefined;
    const index = gradings.push(() => (graded ??= gradeOf(work, options))) - 1;
    it(title, async () => {
      for (const start of gradings.slice(index, index + GRADED_AT_ONCE)) start().catch(() => undefined);
      await check(await gradings[index]());
    });
  };
}

/** The criteria that did not pass, as `status` or `status diagnosis`. */
export function losses({ criteria }: Grade): Record<string, string> {
  const lost = criteria.filter(({ status }) => status !== 'pass');
  return Object.fromEntries(
    lost.map(({ id, status, diagnosis }) => [id, [status, diagnosis ?? []].flat().join(' ')]),
  );
}

export function criterionIn({ criteria }: Grade, id: string) {
  return criteria.filter((each) => each.id === id)[0];
}

interface Surroundings {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  startJudges?: (count: number) => Judges;
  /** Sees each piece of output, and may interrupt the command. */
  onOutput?: (all: string, interrupt: () => void) => void;
}

/** Runs a command in this process. */
export async function lifegrade(
  args: string[],
  { env = {}, cwd = process.cwd(), startJudges = sharedJudges, onOutput }: Surroundings = {},
) {
  const written = { stdout: '', stderr: '' };
  const interruption = new AbortController();
  const stream = (name: keyof typeof written) => ({
    write(text: string) {
      written[name] += text;
      onOutput?.(written.stdout + written.stderr, () => interruption.abort());
    },
  });
  const console = {
    stdout: stream('stdout'),
    stderr: stream('stderr'),
    env,
    cwd,
    startJudges,
    interrupted: interruption.signal,
  };
  return { code: await main(args, console), ...written };
}

/**
 * For tests of what surrounds the verdicts. Nothing is run: work earns the 5 points of `samples` unless it says WRONG,
 * a manual criterion waits for its mark, and a criterion with tests fails.
 */
export function passingJudges(): Judges {
  const added = ({ id, kind, hidden }) =>
    kind === 'manual'
      ? { id, status: 'review', share: 0, awaits: 'marker' }
      : {
          id,
          hidden,
          status: 'fail',
          message: 'SECRET TITLE',
          evidence: { source: [{ file: 'Cell.ts', line: 1, text: 'own line', note: 'SECRET' }] },
        };
  const run = async (task, { files = [] } = {}, settings?) =>
    task === 'judge'
      ? {
          criteria: [
            { id: 'samples', status: files.some(({ text }) => text.includes('WRONG')) ? 'fail' : 'pass' },
            ...(settings?.criteria ?? []).filter(({ isAdded }) => isAdded).map(added),
          ].map((each) => ({ title: each.id, stage: 1, ...each })),
          notes: [],
          files,
          mends: [],
          fingerprints: {},
        }
      : undefined;
  return { run, close: async () => {}, abandon() {} } as never;
}
