import open from 'open';
import type { Size } from '../../../spec/life/board';
import { shortestSide } from '../../../spec/life/game';
import type { Rubric } from '../../assignment/assignment';
import { assignmentIdFrom, checkCriterion, type GradingOptions } from '../../assignment/options';
import { BUILT_IN_IDS } from '../../built-ins';
import { readWork } from '../../course/intake/input';
import type { Submission } from '../../files/submission';
import { watchSource } from '../../files/watch';
import { InputError, messageOf } from '../../input-error';
import { whenAborted, withJudges } from '../../library/running';
import { gameOf } from '../../life/rule-text';
import type { Scenario } from '../../life/scenario';
import { Build } from '../../life/viewer/build';
import { movesOf } from '../../life/viewer/moves';
import { blankOpening, failureOpening, folderAndSize, patternOpening } from '../../life/viewer/opening';
import type { Opening } from '../../life/viewer/protocol';
import { USUAL_PORT, ViewerServer } from '../../life/viewer/server';
import { type Console, EXIT, runOptionsOf } from '../console';

interface Options extends GradingOptions {
  readonly port?: number;
  readonly pattern?: string;
  readonly failure?: string;
  readonly open: boolean;
}

export async function run(console: Console, args: readonly string[], options: Options): Promise<number> {
  const { dir, size } = folderAndSize(args);
  const named = assignmentIdFrom(options);
  if (named !== undefined && !BUILT_IN_IDS.includes(named)) {
    throw new InputError(`The viewer is only for the Game of Life, and ${named} is another assignment. "lifegrade check" shows its failures.`);
  }
  const { submission, rubric } = await readWork(dir, options);
  const { assignment } = rubric;
  if (size && Math.min(size.rows, size.cols) < shortestSide(gameOf(rubric.variant).edges)) {
    throw new InputError('A board that wraps around has 3 or more rows, and 3 or more columns.');
  }
  const opening = await openingFor(console, submission, size, { ...options, rubric });
  const server = new ViewerServer(rubric, opening, new Build(assignment, submission));
  const { port = USUAL_PORT } = options;
  const url = await server.listen(port);
  const rebuild = async (): Promise<Build> => new Build(assignment, (await readWork(dir, { ...options, assignment: assignment.id })).submission);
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
  submission: Submission,
  size: Size | undefined,
  options: Omit<Options, 'rubric'> & { readonly rubric: Rubric },
): Promise<Opening> {
  const { failure, pattern, rubric } = options;
  if (failure === undefined) {
    return pattern === undefined ? blankOpening(size) : patternOpening(pattern, gameOf(rubric.variant), size);
  }
  if (pattern !== undefined || size) {
    throw new InputError('--failure opens a board of its own. Leave out --pattern and the size.');
  }
  checkCriterion('--failure', failure, rubric);
  const { criteria, replays } = await withJudges(runOptionsOf(console), 1, (judges) =>
    judges.run('judge', submission, rubric),
  );
  const [criterion] = criteria.filter(({ id }) => id === failure);
  const scenario = replays[failure] as Scenario | undefined;
  return failureOpening(criterion, scenario && movesOf(scenario, rubric.assignment.id === 'life-grid'));
}
