// Reads an instructor's test file from the disk, with the files that it imports.
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { BUILT_IN_LIBRARIES } from '../built-ins';
import { specifiersIn, syntaxOfTest } from '../files/imports';
import type { TestFile } from '../files/submission';
import { InputError } from '../input-error';
import { PACKAGE_ROOT } from '../package';

const MOST_TEST_FILES = 50;
const ENDINGS = ['.ts', '.js', '.cts', '.cjs', '.mts', '.mjs', '.json'];

/**
 * A path whose last folder is `src`, and which leads to no real file, is the student's. Any other is the file that it
 * leads to, whatever that file is called.
 * @returns The test file first. The others are named by their paths from its folder.
 */
export function readTestFiles(entry: string, textOf: (path: string) => string): TestFile[] {
  const first = { text: textOf(entry), path: realpathSync.native(entry) };
  const nameOf = (path: string): string => relative(dirname(first.path), path).replaceAll(sep, '/');
  const paths = new Set([first.path]);
  const files: TestFile[] = [];
  for (const path of paths) {
    if (files.length === MOST_TEST_FILES) {
      throw new InputError(
        `${relative('.', entry)} imports more than the limit of ${MOST_TEST_FILES} files.`,
      );
    }
    let text = path === first.path ? first.text : textOf(path);
    const syntax = syntaxOfTest(path.endsWith('.json') ? '' : text);
    const [imports, fromStudent] = [new Map<string, string>(), [] as string[]];
    for (const specifier of specifiersIn(syntax).filter((each) => each.text.startsWith('.'))) {
      const wanted = resolve(dirname(path), specifier.text);
      const found = fileAt(wanted);
      const library = Object.entries(BUILT_IN_LIBRARIES).find(
        ([, file]) => found === join(realpathSync.native(PACKAGE_ROOT), file),
      );
      if (library) text = text.replaceAll(specifier.getText(), `'${library[0]}'`);
      else if (found) {
        imports.set(specifier.text, nameOf(found));
        paths.add(found);
      } else if (basename(dirname(wanted)) === 'src') fromStudent.push(specifier.text);
      else {
        const line = syntax.getLineAndCharacterOfPosition(specifier.getStart()).line + 1;
        throw new InputError(
          `${relative('.', path)}, line ${line}: '${specifier.text}' leads to no file. The student's code is imported from a folder called src, as in '../src/${basename(wanted)}'.`,
        );
      }
    }
    files.push({ name: nameOf(path), path, text, imports: Object.fromEntries(imports), fromStudent });
  }
  return files;
}

function fileAt(path: string): string | undefined {
  const candidates = [
    ...ENDINGS.map((ending) => path + ending),
    path,
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    ...ENDINGS.map((ending) => join(path, `index${ending}`)),
  ];
  const found = candidates.find((each) => isFile(each));
  return found && realpathSync.native(found);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
