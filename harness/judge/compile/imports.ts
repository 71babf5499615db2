import { posix } from 'node:path';
import ts from 'typescript';
import { baseName, moduleKey } from '../../files/names';
import type { Note, SourceFile } from '../../files/submission';

/** Gives the name of the file that an import in another file means. */
export type Resolve = (specifier: string, importer: string) => string | undefined;

function stem(path: string): string {
  return path.replace(/\.[cm]?[jt]s$/, '');
}

/** An import means the file at its path, or else one of its name, however it spells the folder and the extension. */
export function resolverFor(files: readonly Pick<SourceFile, 'name' | 'path'>[]): Resolve {
  return (specifier, importer) => {
    if (!specifier.startsWith('.')) return undefined;
    const from = files.find(({ name }) => name === importer)?.path ?? '';
    const target = posix.join(posix.dirname(from), stem(specifier));
    const found =
      files.find(({ path }) => stem(path) === target) ??
      files.find(({ path }) => stem(path) === posix.join(target, 'index')) ??
      files.find(({ name }) => stem(name) === baseName(stem(specifier))) ??
      files.find(({ name }) => moduleKey(name) === moduleKey(specifier));
    return found?.name;
  };
}

export function importsOf(file: string, javaScript: string, resolve: Resolve): Record<string, string> {
  const specifiers = ts.preProcessFile(javaScript, true, true).importedFiles.map(({ fileName }) => fileName);
  const resolved = specifiers.map((each) => [each, resolve(each, file)] as const);
  return Object.fromEntries(resolved.filter((pair): pair is [string, string] => pair[1] !== undefined));
}

export function misspeltImports(file: string, imports: Readonly<Record<string, string>>): Note[] {
  return Object.entries(imports)
    .filter(([specifier, name]) => ![baseName(stem(specifier)), 'index'].includes(baseName(stem(name))))
    .map(([specifier, name]) => ({
      message: `${file} imports '${specifier}', which was taken to mean ${name}. Other tools need the exact name.`,
    }));
}
