import { relative, sep } from 'node:path';
import { fileProblem, OutputError } from '../input-error';
import { isClutterFolder, isSource, isTestFile } from './names';

/** An editor may write a file several times in one save. */
const SETTLE_MILLISECONDS = 20;

/**
 * Calls back whenever a submission's source changes, and never while the last call is still at work.
 * @returns A function that stops watching, and a promise that rejects if the watcher fails.
 */
export async function watchSource(
  dir: string,
  onChange: () => Promise<void>,
): Promise<{ stop: () => Promise<void>; failure: Promise<never> }> {
  // Loaded only now, as most checks watch nothing.
  const { watch } = await import('chokidar');
  const watcher = watch(dir, {
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (path) =>
      relative(dir, path)
        .split(sep)
        .some((part) => isClutterFolder(part) || part === 'coverage'),
  });
  let timer: NodeJS.Timeout | undefined;
  let working = Promise.resolve();
  let isQueued = false;
  const enqueue = (): void => {
    if (isQueued) return;
    isQueued = true;
    working = working.then(() => {
      isQueued = false;
      return onChange();
    });
  };
  const failure = new Promise<never>((_, reject) =>
    watcher.on('error', (error) =>
      reject(
        new OutputError(
          `Cannot watch ${dir} for changes: ${(error as NodeJS.ErrnoException).code === 'ENOSPC' ? 'the system allows no more watched files' : fileProblem(error)}. Close other programs that watch files, and try again.`,
        ),
      ),
    ),
  );
  failure.catch(() => undefined);
  watcher.on('all', (_event, path) => {
    if (!isSource(path.replaceAll(sep, '/')) && !isTestFile(path)) return;
    clearTimeout(timer);
    timer = setTimeout(enqueue, SETTLE_MILLISECONDS);
  });
  await new Promise<unknown>((resolve) => watcher.on('ready', () => resolve(undefined)).on('error', resolve));
  const stop = async (): Promise<void> => {
    clearTimeout(timer);
    await watcher.close();
  };
  return { stop, failure };
}
