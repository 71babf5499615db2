import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { create } from 'tar';
import type { Assignment } from '../../spec/assignment/assignment';
import { HANDOUT_RUBRIC } from '../intake/entry';
import { withPlainLineEnds } from '../intake/text';
import { PROJECT_FILES, MANIFEST, templateFolder } from '../package';
import { json } from '../reports/json';
import type { Rubric } from '../score/rubric';
import { defaultRubric } from '../score/rubric';
import { rubricFiles } from './carried-rubric';
import { handoutText } from './handout-text';
import { filesIn, graderFiles, isLeftOver, type Files } from './own-files';

/** The project that a student starts from: the template, the project's files, and this very grader. */
export function handoutFiles(assignment: Assignment, rubric?: Rubric): Files {
  const template = new Map(filesIn(templateFolder(assignment.id)).filter(([path]) => !isLeftOver(path)));
  const text = (path: string): string => withPlainLineEnds(String(template.get(path)));
  // npm leaves dotfiles out of a package, so ours are kept with "dot-" in place of the dot.
  const common = new Map(
    filesIn(PROJECT_FILES).map(([path, content]) => [path.replace(/^dot-/, '.'), content]),
  );
  const grader = packedGrader();
  // npm caches a package by its name, so another build must have another.
  const packed = `.lifegrade/lifegrade-${MANIFEST.version}-${createHash('sha256').update(grader).digest('hex').slice(0, 8)}.tgz`;

  const { scripts, ...manifest } = JSON.parse(text('package.json')) as { scripts: Record<string, string> };
  const { devDependencies } = JSON.parse(String(common.get('dependencies.json'))) as {
    devDependencies: Record<string, string>;
  };
  common.delete('dependencies.json');
  const script = (command: string): string =>
    command
      .replace(/^node \S+bin\.js/, 'lifegrade')
      .replace(/^lifegrade (check|view|coverage)/, rubric ? `$& --rubric ${HANDOUT_RUBRIC}` : '$&');
  const project = {
    ...manifest,
    engines: MANIFEST.engines,
    scripts: Object.fromEntries(Object.entries(scripts).map(([name, command]) => [name, script(command)])),
    devDependencies: { ...devDependencies, lifegrade: `file:${packed}` },
  };
  return new Map<string, string | Buffer>([
    ...[...template.keys()].map((path) => [path, text(path)] as const),
    ...common,
    ['README.md', handoutText(assignment, rubric ?? defaultRubric(assignment))],
    ['package.json', json(project)],
    [packed, grader],
    ...(rubric ? rubricFiles(rubric, assignment, 'student') : []).map(
      ([path, content]) => [`.lifegrade/${path}`, content] as const,
    ),
  ]);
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
