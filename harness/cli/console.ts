import type { CheckOptions } from '../library/check';
import type { RunOptions } from '../library/running';
import type { Terminal } from '../reports/text';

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
  /** The folder that the command was typed in. */
  readonly cwd: string;
  /** Aborted when the user interrupts. */
  readonly interrupted: AbortSignal;
  readonly startJudges?: RunOptions['startJudges'];
}

export const FORMATS = ['text', 'json', 'junit', 'github', 'gradescope'] as const;

const WIDEST = 100;

/** @param options A command that is suggested repeats these, to reach the same verdicts. */
export function terminalOf({ stdout, env }: Console, dir: string, options: CheckOptions): Terminal {
  const isForced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  // "npm test -- --flag" loses its "--" in PowerShell, so the program itself is named.
  const [script] = /^node \S+bin\.js/.exec(env.npm_lifecycle_script ?? '') ?? [];
  const lifegrade =
    script ?? (env.npm_lifecycle_event || env.npm_command === 'exec' ? 'npx lifegrade' : 'lifegrade');
  const folder = dir === '.' ? '' : `${quoted(dir)} `;
  const repeated = (['assignment', 'rubric', 'seed', 'student', 'out'] as const)
    .filter((flag) => options[flag] !== undefined)
    .map((flag) => ` --${flag} ${quoted(String(options[flag]))}`)
    .join('');
  return {
    width: Math.min(stdout.columns || Number(env.COLUMNS) || 80, WIDEST),
    hasColour: !env.NO_COLOR && (isForced || (Boolean(stdout.isTTY) && env.TERM !== 'dumb')),
    command: (name, flags) => `${lifegrade} ${name} ${folder}${flags}${repeated}`,
  };
}

export function quoted(word: string): string {
  return /^[\w./\\:-]+$/.test(word) ? word : `"${word}"`;
}

export function runOptionsOf({ interrupted, startJudges }: Console): RunOptions {
  return { signal: interrupted, startJudges };
}
