// Keeps a run from writing over its own input, and two runs from writing into one folder.
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { fileProblem, InputError } from '../input-error';

/** The path with its links followed, as far as it exists. */
export function realPath(path: string): string {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync.native(whole) : join(realPath(dirname(whole)), basename(whole));
}

export function refuseToReplace(path: string, out: string, outputs: readonly string[]): void {
  const [real, folder] = [realPath(path), realPath(out)];
  if (real === folder) {
    throw new InputError(
      `${path} is both an input and where the results would go. Choose another folder with --out.`,
    );
  }
  if (outputs.some((name) => (real + sep).startsWith(join(folder, name) + sep))) {
    throw new InputError(
      `${path} would be replaced by the results. Move it, or choose another folder with --out.`,
    );
  }
}

/** Takes the folder for this run, and gives the function that lets it go. The lock of a run that was killed is taken over. */
export function lockOutput(out: string): () => void {
  const lock = join(out, '.lifegrade.lock');
  for (;;) {
    try {
      writeFileSync(lock, `${process.pid} ${hostname()}`, { flag: 'wx' });
      return () => void (existsSync(lock) && rmSync(lock, { force: true }));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') {
        throw new InputError(
          `Cannot write to ${out}: ${fileProblem(error)}. Choose another folder with --out.`,
        );
      }
    }
    const [pid, host] = existsSync(lock) ? readFileSync(lock, 'utf8').split(' ') : ['0', hostname()];
    if (host !== hostname() || isRunning(Number(pid))) {
      throw new InputError(
        `Another run is grading into ${out}. Wait for it, or choose another folder with --out. If none is, delete ${lock}.`,
      );
    }
    rmSync(lock, { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
