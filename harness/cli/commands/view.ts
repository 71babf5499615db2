import open from 'open';
import type { Assignment } from '../../../spec/assignment/assignment';
import type { Size } from '../../../spec/life/board';
import { shortestSide } from '../../../spec/life/game';
import { InputError, messageOf } from '../../input-error';
import { assignmentNamed } from '../../intake/assignment';
import { readSubmission } from '../../intake/input';
import type { Submission } from '../../intake/submission';
import { watchSource } from '../../intake/watch';
import { whenAborted, withJudges } from '../../library/running';
import { assignmentIdFrom, checkCriterion, rubricFrom, type GradingOptions } from '../../score/options';
import type { Rubric } from '../../score/rubric';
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
  const submission = await readSubmission(dir, assignmentIdFrom(options));
  const rubric = rubricFrom(options, assignmentNamed(submission.assignment));
  const assignment = { ...assignmentNamed(submission.assignment), game: rubric.game };
  if (size && Math.min(size.rows, size.cols) < shortestSide(rubric.game.edges)) {
    throw new InputError('A board that wraps around has 3 or more rows, and 3 or more columns.');
  }
  const opening = await openingFor(console, assignment, submission, size, { ...options, rubric });
  const server = new ViewerServer(assignment, opening, new Build(assignment, submission));
  const { port = USUAL_PORT } = options;
  const url = await server.listen(port);
  const rebuild = async (): Promise<Build> => new Build(assignment, await readSubmission(dir, assignment.id));
  const { stop, failure } = await watchSource(dir, async () =>
    server.update(await rebuild().catch(messageOf)),
  );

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
  await Promise.race([whenAborted(console.interrupted), failure]).finally(() =>
    Promise.all([stop(), server.close()]),
  );
  return EXIT.ok;
}

async function openingFor(
  console: Console,
  assignment: Assignment,
  submission: Submission,
  size: Size | undefined,
  options: Omit<Options, 'rubric'> & { readonly rubric: Rubric },
): Promise<Opening> {
  const { failure, pattern, rubric } = options;
  if (failure === undefined) {
    return pattern === undefined ? blankOpening(size) : patternOpening(pattern, assignment, size);
  }
  if (pattern !== undefined || size) {
    throw new InputError('--failure opens a board of its own. Leave out --pattern and the size.');
  }
  checkCriterion('--failure', failure, rubric);
  const { criteria, replays } = await withJudges(runOptionsOf(console), 1, (judges) =>
    judges.run('judge', submission, rubric),
  );
  const [criterion] = criteria.filter(({ id }) => id === failure);
  return failureOpening(criterion, replays[failure] && movesOf(assignment, replays[failure]));
}
