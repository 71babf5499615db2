import { basename, join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { BUILT_IN_IDS, builtInRubric } from '../built-ins';
import { writeNewFolder } from '../files/output-folder';
import { type Files, filesIn } from '../files/own-files';
import { PACKAGE_ROOT } from '../package';

export interface InitOptions {
  /** A built-in assignment, for which a rubric is written that varies it. */
  readonly from?: string;
}

/** Writes a small assignment that works as it stands, into a new or empty folder. */
export function init(folder: string, { from }: InitOptions = {}): { files: string[] } {
  const files: Files =
    from === undefined ? newAssignment(folder) : new Map([['rubric.yaml', rubricVarying(from)]]);
  writeNewFolder(folder, files);
  return { files: [...files.keys()] };
}

/** Its id is the folder's name, where that can be one. */
function newAssignment(folder: string): Files {
  const id = basename(resolve(folder))
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^[^a-z]+|-$/g, '')
    .slice(0, 60);
  const files: Files = new Map(filesIn(join(PACKAGE_ROOT, 'harness', 'assignment', 'new-assignment')));
  if (id === '' || BUILT_IN_IDS.includes(id)) return files;
  return files.set(
    'rubric.yaml',
    String(files.get('rubric.yaml')).replace(/^assignment: \w+/, `assignment: ${id}`),
  );
}

function rubricVarying(id: string): string {
  const { variant, points } = builtInRubric(id);
  return `${stringify({ assignment: id, language: 'typescript', ...variant, gate: true, points })}
# To add a criterion, write a mocha file and name it here:
# criteria:
#   - { id: extra, title: An extra method, points: 10, tests: checks/extra.test.ts }
#   - { id: style, title: Names and comments, points: 10, manual: true }
`;
}
