import { shortestSide } from '../../../spec/life/game';
import { assignmentIdFrom, checkCriterion, type GradingOptions } from '../../assignment/options';
import { judgingSettings } from '../../assignment/rubric';
import { BUILT_IN_IDS } from '../../built-ins';
import { readWork } from '../../course/intake/input';
import type { Submission } from '../../files/submission';
import { watchSource } from '../../files/watch';
import { InputError, messageOf } from '../../input-error';
import { forJudging } from '../../judges';
import { type LastRunOptions, studentOfLastRun } from '../../library/last-run';
import { startedWhenNeeded, whenAborted, withJudges } from '../../library/running';
import { gameOf } from '../../life/rule-text';
import { Build } from '../../life/viewer/build';
import { blankOpening, folderAndSize, patternOpening } from '../../life/viewer/opening';
import {
  BEING_JUDGED,
  failureOpening,
  NOT_JUDGED,
  type Replayed,
  replayOf,
} from '../../life/viewer/replayed';
import { USUAL_PORT, ViewerServer } from '../../life/viewer/server';
import { openInBrowser } from '../browser';
import { type Console, EXIT, runOptionsOf } from '../console';

interface Options extends GradingOptions, Pick<LastRunOptions, 'student' | 'out'> {
  readonly port?: number;
  readonly pattern?: string;
  readonly failure?: string;
  readonly open: boolean;
}

export async function run(console: Console, args: readonly string[], options: Options): Promise<number> {
  const { dir, size } = folderAndSize(args);
  const { failure, pattern, student, port = USUAL_PORT } = options;
  if (student !== undefined && dir !== '.') {
    throw new InputError(
      `Give either ${dir} or --student. The folder that a class was graded into is given with --out.`,
    );
  }
  if (failure !== undefined && (pattern !== undefined || size)) {
    throw new InputError('--failure opens a board of its own. Leave out --pattern and the size.');
  }
  if (student === undefined) refuseAllButLife(assignmentIdFrom(options));

  const running = runOptionsOf(console);
  const { submission, rubric } = await (student === undefined
    ? readWork(dir, options)
    : studentOfLastRun({ ...options, ...running }));
  if (submission instanceof Error) throw new InputError(`There is no work to show. ${submission.message}`);
  const { assignment, variant } = rubric;
  refuseAllButLife(assignment.id);
  checkCriterion('--failure', failure, rubric);
  if (size && Math.min(size.rows, size.cols) < shortestSide(gameOf(variant).edges)) {
    throw new InputError('A board that wraps around has 3 or more rows, and 3 or more columns.');
  }

  return withJudges(startedWhenNeeded({ startJudges: running.startJudges }), 1, async (judges) => {
    const judged = async (work: Submission): Promise<Replayed> =>
      replayOf(
        await judges.run('judge', forJudging(work, rubric), judgingSettings(rubric)),
        rubric,
        failure as string,
      );
    const first = failure === undefined ? undefined : await judged(submission);
    const opening = first
      ? failureOpening(first)
      : pattern === undefined
        ? blankOpening(size)
        : patternOpening(pattern, gameOf(variant), size);
    const server = new ViewerServer(rubric, {
      opening,
      verdict: first?.verdict,
      build: new Build(assignment, submission),
    });
    const url = await server.listen(port);

    const reload = async (): Promise<void> => {
      const { submission: saved } = await readWork(dir, { ...options, assignment: assignment.id });
      server.update({
        build: new Build(assignment, saved),
        complaint: undefined,
        verdict: first && BEING_JUDGED,
      });
      if (!first) return;
      const { verdict, opening: next } = await judged(saved);
      server.update({ verdict, ...(next && { opening: next }) });
    };
    const complain = (error: unknown): void =>
      server.update({ complaint: messageOf(error), verdict: first && NOT_JUDGED });
    const watching =
      student === undefined ? await watchSource(dir, () => reload().catch(complain)) : undefined;

    if (port !== 0 && port !== server.port) {
      console.stderr.write(`Port ${port} is busy, so another is used.\n`);
    }
    console.stdout.write(`The viewer is at ${url.href}\n`);
    console.stderr.write(`${watching ? 'Saving a file reloads it. ' : ''}Press Ctrl+C to stop.\n`);
    if (options.open) await openInBrowser(url.href);

    await Promise.race([whenAborted(console.interrupted), ...(watching ? [watching.failure] : [])]).finally(
      () => Promise.all([watching?.stop(), server.close()]),
    );
    return EXIT.ok;
  });
}

function refuseAllButLife(id: string | undefined): void {
  if (id !== undefined && !BUILT_IN_IDS.includes(id)) {
    throw new InputError(
      `The viewer is only for the Game of Life, and ${id} is another assignment. "lifegrade check" shows its failures.`,
    );
  }
}
