import type { SourceMapInput } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { once } from '../../once';
import { instrument, uninstrumented } from './instrument';
import { lineFinder, locate, type Locator, positionFinder } from './locate';
import type { Place } from './places';
import type { Module, Program } from './program';

/** The JavaScript that the compiler made of one file. A change to it keeps its lines, so that the map still holds. */
export interface Script extends Pick<Module, 'file' | 'imports'> {
  readonly javaScript: string;
  /** Left out where the file was CommonJS already, and runs as it was written. */
  readonly map?: string;
}

export interface Linked {
  readonly scripts: readonly Script[];
  readonly program: Program;
  /** The student's own lines in a stack trace, innermost first. */
  readonly locate: (stack: string) => Place[];
}

/** A longer script is no first-year solution, and looking through it for a mistake would take too long. */
export const LONGEST_STUDIED = 40_000;

export const syntaxOf = once(({ javaScript }: Script) =>
  ts.createSourceFile('module.js', javaScript, ts.ScriptTarget.ES2022, true),
);

const sourceOf = once(({ file, map }: Script): Locator =>
  map === undefined ? (line) => ({ file, line }) : lineFinder(file, () => map),
);

/** The student's line that a position in the JavaScript came from. */
export function placeIn(script: Script, position: number): Place | undefined {
  const { line, character } = syntaxOf(script).getLineAndCharacterOfPosition(position);
  return sourceOf(script)(line + 1, character);
}

/** Instruments the scripts, which makes them a program that the sandbox can run. */
export function link(scripts: readonly Script[], countsStatements = false): Linked {
  const [loops, statements]: (Place | undefined)[][] = [[], []];
  const locators = new Map<string, Locator>();
  const modules = scripts.map((script): Module => {
    const {
      text,
      loops: own,
      statements: counted,
    } = instrument(syntaxOf(script), loops.length, countsStatements ? statements.length : undefined);
    const emitted = positionFinder(
      () => text.generateDecodedMap({ hires: true, source: 'module.js' }) as SourceMapInput,
    );
    loops.push(...own.map((position) => placeIn(script, position)));
    statements.push(...counted.map((position) => placeIn(script, position)));
    locators.set(script.file, (line, column) => {
      const position = emitted(line, column);
      return position && sourceOf(script)(position.line, position.column);
    });
    return { file: script.file, code: text.toString(), loopCount: own.length, imports: script.imports };
  });
  return { scripts, program: { modules, loops, statements }, locate: (stack) => locate(stack, locators) };
}

export function withoutProbes({ file, imports, javaScript }: Script): Module {
  return { file, imports, loopCount: 0, code: uninstrumented(javaScript) };
}
