import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { MANIFEST, PACKAGE_ROOT } from '../../package';

export const BIN = join(PACKAGE_ROOT, MANIFEST.bin.lifegrade);

/** As in a user's own terminal: without what this run of npm, or of a workflow, has put into the environment. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(cache|registry))|GITHUB_|INIT_CWD)/.test(name),
  ),
);

/** Runs a command line, and throws unless it exits as expected. */
export function shell(command: string, cwd: string, expectedCode = 0): string {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    encoding: 'utf8',
    env: ENVIRONMENT,
  });
  if (status !== expectedCode) throw new Error(`"${command}" exited with ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
