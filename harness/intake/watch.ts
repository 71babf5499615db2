import { relative, sep } from 'node:path';
import { isClutterFolder } from './entry';
import { isTypeScript } from './names';

/** An editor may write a file several times in one save. */
const SETTLE_MILLISECONDS = 30;

/**
 * Calls back whenever a submission's source changes, and never while the last call is still at work.
 * @returns A function that stops watching.
 */
export async function watchSource(dir: string, onChange: () => Promise<void>): Promise<() => Promise<void>> {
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
  watcher.on('all', (_event, path) => {
    if (!isTypeScript(path.replaceAll(sep, '/'))) return;
    clearTimeout(timer);
    timer = setTimeout(enqueue, SETTLE_MILLISECONDS);
  });
  await new Promise<void>((resolve) => watcher.on('ready', resolve));
  return async () => {
    clearTimeout(timer);
    await watcher.close();
  };
}
