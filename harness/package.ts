import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { InputError } from './input-error';

function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));
}

/** The folder of lifegrade's own package.json, in a checkout or in `node_modules`. */
export const PACKAGE_ROOT = findRoot(__dirname);

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly type: string;
  readonly engines: { readonly node: string };
  readonly main: string;
  readonly exports: Readonly<Record<string, string>>;
  readonly bin: { readonly lifegrade: string };
  readonly files: readonly string[];
  readonly dependencies: Readonly<Record<string, string>>;
}

export const MANIFEST = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as Manifest;

/** Our own module at `path`: the TypeScript under ts-node, and otherwise what was compiled from it. */
export function ownModule(path: string): string {
  return join(__dirname, '..', path + extname(__filename));
}

/** Something that only the build makes, and so is in `dist` even under ts-node. */
export function builtFile(...path: string[]): string {
  const file = join(PACKAGE_ROOT, 'dist', ...path);
  if (!existsSync(file)) throw new InputError('lifegrade has not been built. Run "npm run build" first.');
  return file;
}

/** Some of our own modules as one expression, whose value is their exports, for an engine that has no `require`. */
export function bundled(name: string): string {
  return readFileSync(builtFile('bundles', `${name}.js`), 'utf8');
}

/** The templates and the scripts from which handouts and bundles are made. */
export const HANDOUT_FILES = join(PACKAGE_ROOT, 'harness', 'assignment', 'handout');

/** The files that every handout gets besides its starter. */
export const PROJECT_FILES = join(HANDOUT_FILES, 'project-files');
