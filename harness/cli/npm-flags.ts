// In `npm test --only x`, and after a "--" that PowerShell has dropped, npm takes the flag for itself.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../input-error';

const FLAGS = ['only', 'failure', 'pattern', 'seed', 'watch', 'port', 'format', 'rubric'];

export function refuseFlagsKeptByNpm(args: readonly string[], env: NodeJS.ProcessEnv): void {
  if (
    !['test', 'watch', 'view'].includes(env.npm_lifecycle_event ?? '') ||
    !/lifegrade|bin\.js/.test(env.npm_lifecycle_script ?? 'lifegrade')
  ) {
    return;
  }
  const typed = typedAfterNpm(env);
  const kept = FLAGS.find(
    (flag) => env[`npm_config_${flag}`] !== undefined || new RegExp(`"--${flag}["=]`).test(typed),
  );
  if (!kept) return;
  const script = (env.npm_lifecycle_script ?? `lifegrade ${args[0]}`).replace(/^lifegrade/, 'npx lifegrade');
  const value =
    new RegExp(`"--${kept}" "([^"-][^"]*)"`).exec(typed)?.[1] ??
    env[`npm_config_${kept}`]?.replace(/^(true)?$/, '…') ??
    '…';
  throw new InputError(
    `npm kept --${kept} for itself, so it never reached the grader. Run this instead: ${script} --${kept}${kept === 'watch' ? '' : ` ${value}`}`,
  );
}

/**
 * npm has an `--only` of its own, and drops a value that it does not know. Only its log still has that.
 * Every npm on the machine logs to one folder: ours is the newest run of this script in this project.
 */
function typedAfterNpm({
  npm_config_cache: cache = '',
  npm_config_local_prefix: project = '',
  npm_lifecycle_event: script,
}: NodeJS.ProcessEnv): string {
  const folder = join(cache, '_logs');
  const unlessGone = <T>(read: () => T, nothing: T): T => {
    try {
      return read();
    } catch {
      return nothing;
    }
  };
  for (const name of unlessGone(() => readdirSync(folder), [])
    .sort()
    .reverse()) {
    const log = unlessGone(() => readFileSync(join(folder, name), 'utf8'), '');
    const [, typed = ''] = /verbose argv (.*)/.exec(log) ?? [];
    if (typed.includes(`"${script}"`) && log.includes(join(project, '.npmrc'))) {
      return log.includes('verbose exit') ? '' : typed.split('"--"')[0];
    }
  }
  return '';
}
