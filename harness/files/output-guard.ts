// Keeps a run from writing over its own input, and two runs from writing into one folder.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { InputError } from '../input-error';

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

const LOCK = { stale: 10_000, update: 1000, realpath: false, onCompromised: () => undefined };

/**
 * Takes the folder for this run, and gives the function that lets it go. A run renews its lock every second, so
 * the lock of one that was killed goes stale, and is taken over.
 */
export async function lockOutput(out: string): Promise<() => void> {
  const lockfilePath = join(out, '.lifegrade-in-use');
  const renewedAt = (): number | undefined => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const first = renewedAt();
  for (let waited = 0; ; waited += 200) {
    try {
      const release = lockSync(out, { ...LOCK, lockfilePath });
      return () => {
        try {
          release();
        } catch {
          // A lock that cannot be removed goes stale.
        }
      };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    if ((renewedAt() ?? first) !== first || waited > 2 * LOCK.stale) {
      throw new InputError(
        `Another run is grading into ${out}. Wait for it, or choose another folder with --out.`,
      );
    }
    await setTimeout(200);
  }
}
