import type { Lane } from '../pool/lane';
import type { Terminal } from '../reports/text';
import type { GradingOptions } from '../rubric/options';

export const EXIT = { ok: 0, failed: 1, wrongInput: 2, graderFault: 3, interrupted: 130 } as const;

interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** All that a command has of the process that it runs in. */
export interface Console {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly env: NodeJS.ProcessEnv;
  /** Aborted when the user interrupts. */
  readonly interrupted: AbortSignal;
  startLane(): Lane;
}

const WIDEST = 100;

/** @param options A command that is suggested repeats these, to reach the same verdicts. */
export function terminalOf({ stdout, env }: Console, dir: string, options: GradingOptions): Terminal {
  const isForced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  const inKit = ['test', 'watch'].includes(env.npm_lifecycle_event ?? '');
  const lifegrade = env.npm_command === 'exec' ? 'npx lifegrade' : 'lifegrade';
  const folder = dir === '.' ? '' : `${quoted(dir)} `;
  // A kit's scripts already name the assignment and the rubric.
  const repeated = (inKit ? (['seed'] as const) : (['assignment', 'rubric', 'seed'] as const))
    .filter((flag) => options[flag] !== undefined)
    .map((flag) => ` --${flag} ${quoted(String(options[flag]))}`)
    .join('');
  return {
    width: Math.min(stdout.columns || Number(env.COLUMNS) || 80, WIDEST),
    hasColour: !env.NO_COLOR && (isForced || (Boolean(stdout.isTTY) && env.TERM !== 'dumb')),
    command: (name, flags) =>
      inKit
        ? `${name === 'check' ? 'npm test' : 'npm run view'} -- ${flags}${repeated}`
        : `${lifegrade} ${name} ${folder}${flags}${repeated}`,
  };
}

function quoted(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `"${word}"`;
}

export function untilInterrupted({ interrupted }: Console): Promise<void> {
  return new Promise((resolve) =>
    interrupted.aborted ? resolve() : interrupted.addEventListener('abort', () => resolve()),
  );
}

/** Does some work on lanes and closes them: at once if it goes wrong, or if the user interrupts, which gives nothing. */
export async function unlessInterrupted<T>(
  console: Console,
  lanes: readonly Lane[],
  work: () => Promise<T>,
): Promise<T | undefined> {
  try {
    const done = await Promise.race([work(), untilInterrupted(console).then(() => undefined)]);
    // From here an interrupt cuts short only the closing, and what has been done is kept.
    await Promise.race([Promise.all(lanes.map((lane) => lane.close())), untilInterrupted(console)]);
    return done;
  } finally {
    for (const lane of lanes) lane.abandon();
  }
}
