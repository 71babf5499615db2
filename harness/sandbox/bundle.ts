import { readFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import ts from 'typescript';
import { ownModule } from '../package';

const bundles = new Map<string, string>();

/**
 * Joins some of our own modules, and those that they import, into one expression for an engine that has no
 * `require`. Its value is the list of their exports. They are read from the disk, since nyc rewrites what is loaded.
 */
export function bundle(...entries: string[]): string {
  const key = entries.join();
  if (!bundles.has(key)) bundles.set(key, link(entries.map(ownModule)));
  return bundles.get(key) as string;
}

function link(entries: readonly string[]): string {
  const files = [...entries];
  const numberOf = (file: string): number =>
    files.includes(file) ? files.indexOf(file) : files.push(file) - 1;
  const modules: string[] = [];
  for (const file of files) {
    const code = javaScriptIn(file).replaceAll(/\brequire\("(\.[^"]+)"\)/g, (_, specifier: string) => {
      return `require(${numberOf(resolve(dirname(file), specifier) + extname(file))})`;
    });
    modules.push(`function (exports, require) {${code}\n}`);
  }
  return `((modules, loaded = []) => {
    const require = (id) => loaded[id] ?? (modules[id]((loaded[id] = {}), require), loaded[id]);
    return [${entries.map((_, id) => `require(${id})`).join()}];
  })([${modules.join()}])`;
}

function javaScriptIn(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (!file.endsWith('.ts')) return text;
  return ts.transpile(text, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS });
}
