import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { isJavaScript } from '../../files/names';
import { builtFile, PROJECT_FILES } from '../../package';
import type { Resolve } from './imports';

/** The same for every submission, whatever tsconfig.json came with it. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2022.d.ts'],
  types: [],
  module: ts.ModuleKind.CommonJS,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  outDir: '/out',
  skipLibCheck: true,
  sourceMap: true,
  removeComments: true,
  newLine: ts.NewLineKind.LineFeed,
};

const LIB = '/lib/';
const GLOBALS = `${LIB}globals.d.ts`;
const ES2022 = `${LIB}lib.es2022.d.ts`;

/** Parsing the library is most of a cold check, so every submission in a thread shares it. */
const libraries = new Map<string, ts.SourceFile>();

function library(path: string): ts.SourceFile | undefined {
  // A file that asks for a part of the library by `/// <reference lib>` has it already.
  const isPart = /^\/lib\/lib\.(es5|es201\d|es202[0-2]|decorators)[\w.]*\.d\.ts$/.test(path);
  if (path !== GLOBALS && !isPart) return undefined;
  if (!libraries.has(path)) {
    const file =
      path === GLOBALS
        ? join(PROJECT_FILES, 'dot-lifegrade', 'globals.d.ts')
        : path === ES2022 && builtFile('bundles', 'library.txt');
    const parsing = {
      languageVersion: ts.ScriptTarget.ES2022,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    };
    libraries.set(path, ts.createSourceFile(path, file ? readFileSync(file, 'utf8') : '', parsing));
  }
  return libraries.get(path);
}

/** Makes a compiler that sees these sources and its own library, and nothing of the disk. */
export function createProgram(
  sources: ReadonlyMap<string, string>,
  roots: readonly string[],
  resolve: Resolve,
): ts.Program {
  const textOf = (path: string): string | undefined => sources.get(path.slice(1));
  const host: ts.CompilerHost = {
    getSourceFile(path, options) {
      // One comment must not switch off all checking, any more than a tsconfig.json may.
      const text = textOf(path)?.replaceAll(/@ts-nocheck/gi, '@ts nocheck');
      return text === undefined ? library(path) : ts.createSourceFile(path, text, options, true);
    },
    resolveModuleNameLiterals: (literals, importer) =>
      literals.map(({ text }) => {
        const name = resolve(text, importer.slice(1));
        return {
          resolvedModule: name
            ? {
                resolvedFileName: `/${name}`,
                extension: isJavaScript(name) ? ts.Extension.Js : ts.Extension.Ts,
              }
            : undefined,
        };
      }),
    getDefaultLibFileName: () => ES2022,
    getDefaultLibLocation: () => LIB,
    fileExists: (path) => textOf(path) !== undefined,
    readFile: textOf,
    writeFile: () => undefined,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  };
  return ts.createProgram([GLOBALS, ...roots.map((name) => `/${name}`)], OPTIONS, host);
}
