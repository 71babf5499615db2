import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile, MANIFEST, PACKAGE_ROOT } from '../package';

/** Files by their path, with `/` between folders. */
export type Files = Map<string, string | Buffer>;

/** All below a folder, but for what npm or a test run has put there. */
export function filesIn(folder: string, prefix = ''): [string, Buffer][] {
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry): [string, Buffer][] => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [[prefix + entry.name, readFileSync(path)]];
    return entry.isDirectory() && entry.name !== 'node_modules'
      ? filesIn(path, `${prefix}${entry.name}/`)
      : [];
  });
}

export function isLeftOver(path: string): boolean {
  return /^(student-template\/[^/]+\/)?(coverage\/|package-lock\.json$)/.test(path);
}

/** The grader as a package of its own: what `npm pack` would take, with nothing to build and no script to run. */
export function graderFiles(): Files {
  const { name, version, license, type, engines, main, exports, bin, files, dependencies } = MANIFEST;
  const contents = files.flatMap((path) =>
    /\.\w+$/.test(path)
      ? [[path, readFileSync(join(PACKAGE_ROOT, path))] as [string, Buffer]]
      : filesIn(path === 'dist' ? builtFile() : join(PACKAGE_ROOT, path), `${path}/`),
  );
  return new Map<string, string | Buffer>([
    [
      'package.json',
      JSON.stringify(
        { name, version, license, type, engines, main, exports, bin, files, dependencies },
        null,
        2,
      ),
    ],
    ['LICENSE', readFileSync(join(PACKAGE_ROOT, 'LICENSE'))],
    ...contents.filter(([path]) => !isLeftOver(path) && !/^dist\/.*\.d\.ts$/.test(path)),
  ]);
}
