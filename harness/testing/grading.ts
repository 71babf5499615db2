import { main } from '../cli/main';
import { assignmentNamed } from '../intake/assignment';
import { readSubmission } from '../intake/input';
import { Lane } from '../pool/lane';
import type { Grade, Result } from '../rubric/result';
import { defaultRubric } from '../rubric/rubric';
import { folderOf, type Tree } from './files';

// Under ts-node a worker takes seconds to start, so all tests share two.
const lanes: Lane[] = [];
let turn = 0;
after(() => Promise.all(lanes.map((lane) => lane.close())));

function sharedLane(): Lane {
  const lane = (lanes[turn++ % 2] ??= new Lane());
  return {
    run: lane.run.bind(lane),
    close: async () => undefined,
    abandon: () => undefined,
  } as unknown as Lane;
}

async function gradeOf(work: Tree | string): Promise<Result> {
  const submission = await readSubmission(typeof work === 'string' ? work : folderOf(work));
  return sharedLane().run('grade', submission, defaultRubric(assignmentNamed(submission.assignment)));
}

/** Declares tests that each grade something. All of a suite's grading starts at once, to use both workers. */
export function gradingTests() {
  const starts: (() => unknown)[] = [];
  before(() => starts.forEach((start) => start()));
  return (title: string, work: Tree | string, check: (result: Result) => unknown) => {
    let graded: Promise<Result>;
    starts.push(() => (graded = gradeOf(work)).catch(() => undefined));
    it(title, async () => check(await graded));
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
  startLane?: () => Lane;
  /** Sees each piece of output, and may interrupt the command. */
  onOutput?: (all: string, interrupt: () => void) => void;
}

/** Runs a command in this process. */
export async function lifegrade(
  args: string[],
  { env = {}, startLane = sharedLane, onOutput }: Surroundings = {},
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
    startLane,
    interrupted: interruption.signal,
  };
  return { code: await main(args, console), ...written };
}
