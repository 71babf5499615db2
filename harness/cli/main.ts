import { CommanderError } from 'commander';
import { causeOf, fileProblem, InputError, OutputError } from '../input-error';
import { AT_LIMIT } from '../judge/pool/limit';
import type { Judges } from '../judges';
import { printable } from '../reports/printable';
import { type Console, EXIT } from './console';
import { refuseFlagsKeptByNpm } from './npm-flags';
import { commandLine } from './program';

const LONGEST_CLOSING_MILLISECONDS = 3000;

/** Runs one command, and gives its exit code. */
export async function main(args: readonly string[], console: Console): Promise<number> {
  let code: number = EXIT.ok;
  try {
    refuseFlagsKeptByNpm(args, console.env);
    await commandLine(console, (result) => (code = result)).parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.wrongInput;
    if (console.interrupted.aborted && error === console.interrupted.reason) return EXIT.interrupted;
    const fault = causeOf(error).startsWith(AT_LIMIT)
      ? `This work was not graded, because ${causeOf(error)}. That says nothing of whether it is right.`
      : `lifegrade itself failed, so nothing was graded: ${causeOf(error)}. Try again, and report it if it happens twice.`;
    console.stderr.write(
      `${printable(error instanceof InputError || error instanceof OutputError ? error.message : fault)}\n`,
    );
    return error instanceof InputError ? EXIT.wrongInput : EXIT.graderFault;
  }
}

/**
 * Runs the command that this process was started with.
 * @param judges Workers that have been started for it already.
 */
export function start(judges?: Judges): void {
  const interruption = new AbortController();
  const interrupt = (): void => {
    if (interruption.signal.aborted) process.exit(EXIT.interrupted);
    interruption.abort();
    // A watcher whose folder is being deleted may never close.
    setTimeout(
      () => process.exit(process.exitCode ?? EXIT.interrupted),
      LONGEST_CLOSING_MILLISECONDS,
    ).unref();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, interrupt);
  const { stdout, stderr, env, argv } = process;
  let hasFailed = false;
  // Nobody can be told that standard error is gone, and it is no reason to stop grading.
  stderr.on('error', () => undefined);
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop reading early, which is no fault.
    if (error.code === 'EPIPE' || hasFailed) return;
    hasFailed = true;
    process.exitCode = EXIT.graderFault;
    stderr.write(
      `Cannot write to standard output: ${fileProblem(error)}. Any files that the command writes are whole.\n`,
    );
  });
  void main(argv.slice(2), {
    stdout,
    stderr,
    env,
    cwd: process.cwd(),
    interrupted: interruption.signal,
    startJudges: judges && (() => judges),
  }).then((code) => {
    process.exitCode = hasFailed ? EXIT.graderFault : code;
    judges?.abandon();
  });
}
