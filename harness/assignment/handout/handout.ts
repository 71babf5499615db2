import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import { hashOf } from '../../files/hash';
import { HANDOUT_RUBRIC } from '../../files/names';
import { type Files, filesIn, graderFiles } from '../../files/own-files';
import { MANIFEST, PROJECT_FILES } from '../../package';
import { type Assignment, isInJavaScript, type Rubric } from '../assignment';
import { rubricFiles } from './carried-rubric';
import { handoutText } from './handout-text';

/**
 * The project that a student starts from, with this very grader in it.
 * @param carriesRubric Whether the rubric is another than a built-in assignment's own.
 */
export function handoutFiles(rubric: Rubric, carriesRubric: boolean): Files {
  const grader = packedGrader();
  // npm caches a package by its name, so another build must have another.
  const packed = `.lifegrade/lifegrade-${MANIFEST.version}-${hashOf(grader).slice(0, 8)}.tgz`;
  return projectFiles(rubric, carriesRubric, packed).set(packed, grader);
}

/** @param packed The path that the grader will have in it. */
export function projectFiles(rubric: Rubric, carriesRubric: boolean, packed = ''): Files {
  const { assignment, examples = [] } = rubric;
  // npm leaves dotfiles out of a package, so ours are kept with "dot-" in place of the dot.
  const files: Files = new Map(
    filesIn(PROJECT_FILES).map(([path, content]) => [path.replace(/^dot-/, '.'), content]),
  );
  const { devDependencies } = JSON.parse(String(files.get('dependencies.json'))) as {
    devDependencies: Record<string, string>;
  };
  files.delete('dependencies.json');
  if (isInJavaScript(assignment)) {
    for (const path of ['tsconfig.json', 'test/tsconfig.json', '.lifegrade/globals.d.ts']) files.delete(path);
    files.set(
      '.vscode/launch.json',
      String(files.get('.vscode/launch.json'))
        .replace('"--require", "ts-node/register", ', '')
        .replace('.test.ts', '.test.js'),
    );
  }
  const tools = Object.entries(devDependencies).filter(
    ([name]) => !isInJavaScript(assignment) || !/^(ts-node|typescript)$/.test(name),
  );
  const project = {
    ...manifestOf(assignment, carriesRubric),
    devDependencies: { ...Object.fromEntries(tools), lifegrade: `file:${packed}` },
  };
  return new Map([
    ...assignment.starter.map(({ name, text }) => [`src/${name}`, text] as const),
    ...files,
    ...examples.map(({ name, text }) => [`test/${name}`, text] as const),
    ['README.md', handoutText(rubric)],
    ['package.json', `${JSON.stringify(project, null, 2)}\n`],
    ...(carriesRubric ? rubricFiles(rubric, 'student') : []).map(
      ([path, content]) => [`.lifegrade/${path}`, content] as const,
    ),
  ]);
}

function manifestOf(assignment: Assignment, carriesRubric: boolean): object {
  const { id, starter, isBuiltIn } = assignment;
  const flags = `${carriesRubric ? `--rubric ${HANDOUT_RUBRIC} ` : ''}--assignment ${id}`;
  const hasModules =
    isInJavaScript(assignment) && starter.some(({ text }) => /^\s*(import|export)\b/m.test(text));
  return {
    name: id,
    private: true,
    type: hasModules ? 'module' : 'commonjs',
    engines: MANIFEST.engines,
    scripts: {
      test: `lifegrade check ${flags}`,
      watch: `lifegrade check ${flags} --watch`,
      view: isBuiltIn && `lifegrade view ${flags}`,
      'test:own': `mocha --no-config ${isInJavaScript(assignment) ? '"test/**/*.test.{js,cjs,mjs}"' : '--require ts-node/register "test/**/*.test.ts"'}`,
      coverage: `lifegrade coverage ${flags}`,
    },
  };
}

function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx' });
  }
}

function packedGrader(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'lifegrade-'));
  try {
    const files = graderFiles();
    writeFiles(join(folder, 'package'), files);
    const file = join(folder, 'packed.tgz');
    create(
      { file, cwd: folder, sync: true, gzip: true, portable: true, noMtime: true },
      [...files.keys()].map((path) => `package/${path}`),
    );
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
