import open from 'open';
import type { Assignment } from '../../../spec/assignment/assignment';
import type { Size } from '../../../spec/life/board';
import { InputError, messageOf } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { readSubmission } from '../../intake/input';
import type { Submission } from '../../intake/submission';
import { watchSource } from '../../intake/watch';
import { whenAborted, withJudges } from '../../library/running';
import { checkCriterion, rubricFrom, type GradingOptions } from '../../score/options';
import { Build } from '../../viewer/build';
import { movesOf } from '../../viewer/moves';
import { blankOpening, failureOpening, folderAndSize, patternOpening } from '../../viewer/opening';
import type { Opening } from '../../viewer/protocol';
import { USUAL_PORT, ViewerServer } from '../../viewer/server';
import { EXIT, runOptionsOf, type Console } from '../console';

interface Options extends GradingOptions {
  readonly port?: number;
  readonly pattern?: string;
  readonly failure?: string;
  readonly open: boolean;
}

export async function run(console: Console, args: readonly string[], options: Options): Promise<number> {
  const { dir, size } = folderAndSize(args);
  const submission = await readSubmission(dir, options.assignment);
  const assignment = assignmentNamed(submission.assignment);
  const opening = await openingFor(console, assignment, submission, size, options);
  const server = new ViewerServer(assignment, opening, new Build(assignment, submission));
  const { port = USUAL_PORT } = options;
  const url = await server.listen(port);
  const rebuild = async (): Promise<Build> => new Build(assignment, await readSubmission(dir, assignment.id));
  const stopWatching = await watchSource(dir, async () => server.update(await rebuild().catch(messageOf)));

  if (port !== 0 && port !== server.port) console.stderr.write(`Port ${port} is busy, so another is used.\n`);
  console.stdout.write(`The viewer is at ${url.href}\n`);
  console.stderr.write('Saving a file reloads it. Press Ctrl+C to stop.\n');
  // Where there is no browser to open, the address above is all that is needed.
  if (options.open) {
    await open(url.href).then(
      (browser) => browser.on('error', () => undefined),
      () => undefined,
    );
  }
  await whenAborted(console.interrupted);
  await Promise.all([stopWatching(), server.close()]);
  return EXIT.ok;
}

async function openingFor(
  console: Console,
  assignment: Assignment,
  submission: Submission,
  size: Size | undefined,
  options: Options,
): Promise<Opening> {
  const { failure, pattern } = options;
  if (failure === undefined) {
    return pattern === undefined ? blankOpening(size) : patternOpening(pattern, assignment, size);
  }
  if (pattern !== undefined || size) {
    throw new InputError('--failure opens a board of its own. Leave out --pattern and the size.');
  }
  checkCriterion('--failure', failure, assignment);
  const rubric = rubricFrom(options, assignment);
  const { criteria, replays } = await withJudges(runOptionsOf(console), 1, (judges) =>
    judges.run('judge', submission, rubric),
  );
  const [criterion] = criteria.filter(({ id }) => id === failure);
  return failureOpening(criterion, replays[failure] && movesOf(assignment, replays[failure]));
}
