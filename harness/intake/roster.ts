import { studentFiles } from '../../spec/assignment';
import { ASSIGNMENTS } from '../../spec/assignments';
import { listOf } from '../../spec/life/words';
import { InputError } from '../input-error';
import { blackboard } from './downloads/blackboard';
import { brightspace } from './downloads/brightspace';
import { canvas } from './downloads/canvas';
import type { Claim, Identity, Source } from './downloads/download';
import { claimFolders } from './downloads/folders';
import { gradescope } from './downloads/gradescope';
import { moodle } from './downloads/moodle';
import { isClutterFolder, isFile, type Entry } from './entry';
import { moduleKey } from './names';
import { isZip } from './unpack';

export interface Student extends Identity {
  readonly entries: readonly Entry[];
}

export interface Roster {
  readonly source: Source;
  readonly students: readonly Student[];
  readonly notes: readonly string[];
}

/** Canvas's names are the least distinctive, so it is asked last. */
const READERS = [gradescope, blackboard, moodle, brightspace, canvas];
/** What the LMSs and their tools put beside the submissions. */
const EXPECTED_STRAYS = /^(index\.html|scores\.csv|\..*)$/i;
const WANTED = new Set(ASSIGNMENTS.flatMap(studentFiles).map(moduleKey));

/** Works out what kind of download some entries are, and whose each is. */
export async function readRoster(entries: readonly Entry[], input: string): Promise<Roster> {
  const levels = unwrapped(entries);
  const [only, ...more] = entries.filter(isFile);
  if (
    only &&
    more.length === 0 &&
    isZip(only.path) &&
    !only.path.includes('/') &&
    /submissions|download|gradebook_|export/i.test(only.path)
  ) {
    throw new InputError(
      `${input} holds only ${only.path}, which looks like a whole download. Give that zip itself.`,
    );
  }
  for (const { entries: level } of levels) {
    const files = level.filter((entry) => isFile(entry) && !EXPECTED_STRAYS.test(entry.path));
    for (const reader of READERS) {
      const claims = await reader.claims(level);
      const claimed = new Set(claims.map(({ entry }) => entry));
      if (claims.length === 0 || files.filter((file) => claimed.has(file)).length * 2 < files.length)
        continue;
      return rosterOf(reader.source, level, [
        ...claims,
        ...claimFolders(
          level.filter((entry) => !claimed.has(entry)),
          false,
        ),
      ]);
    }
  }
  const { entries: level, folder } = levels.findLast(({ entries: each }) => holdsSeveral(each)) ?? levels[0];
  const isProject = (path: string): boolean => /^(src\/)?[^/]+$/.test(path) && WANTED.has(moduleKey(path));
  if (level.some((entry) => isFile(entry) && isProject(entry.path)) && !holdsSeveral(level)) {
    throw new InputError(
      `${input} looks like one submission. Use "lifegrade check" for it, or give the folder that holds all the students' folders.`,
    );
  }
  const areClones =
    /-submissions\/?$/.test(folder || input) || level.some(({ path }) => /^[^/]+\/\.git\/$/.test(path));
  const roster = rosterOf(areClones ? 'repositories' : 'folders', level, claimFolders(level, areClones));
  if (roster.students.length > 0) return roster;
  throw new InputError(
    `${input} holds no submissions. Give an LMS's download, or a folder with one folder or zip for each student.`,
  );
}

/** The entries as they are, and then inside each folder that is all that there is at its level. */
function unwrapped(entries: readonly Entry[], folder = ''): { entries: readonly Entry[]; folder: string }[] {
  const tops = new Set(
    entries
      .map(({ path }) => /^[^/]*\/?/.exec(path)?.[0] ?? '')
      .filter((top) => !isClutterFolder(top.replace('/', ''))),
  );
  const [only] = tops;
  if (tops.size !== 1 || !only.endsWith('/')) return [{ entries, folder }];
  const inside = entries.filter(({ path }) => path.startsWith(only) && path !== only);
  return [
    { entries, folder },
    ...unwrapped(
      inside.map((entry) => ({ ...entry, path: entry.path.slice(only.length) })),
      only,
    ),
  ];
}

/** Whether two or more things at the top hold work, and are not just one student's attempts. */
function holdsSeveral(entries: readonly Entry[]): boolean {
  const work = entries.filter(
    ({ path }) => isZip(path) || (path.includes('/') && WANTED.has(moduleKey(path))),
  );
  const tops = new Set(work.map(({ path }) => path.split('/')[0]));
  return (
    [...tops].filter((top) => top !== 'src' && !/^(attempt|version|try|v)[-_ ]?\d/i.test(top)).length > 1
  );
}

function rosterOf(source: Source, entries: readonly Entry[], claims: readonly Claim[]): Roster {
  const byStudent = new Map<string, Claim[]>();
  for (const claim of claims) {
    if (!byStudent.has(claim.id)) byStudent.set(claim.id, []);
    byStudent.get(claim.id)?.push(claim);
  }
  const students = [...byStudent.values()].map((own): Student => {
    const { id, name, late, submittedAt, aliases } = own.reduce((a, b) =>
      (b.attempt ?? 0) > (a.attempt ?? 0) ? b : a,
    );
    const files = own
      .filter(({ path }) => path !== '')
      .map(({ entry, path, attempt }) => ({ ...entry, path, attempt }));
    return { id, name, late, submittedAt, aliases, entries: files };
  });
  const claimed = new Set(claims.map(({ entry }) => entry));
  const strays = entries.filter(
    (entry) => isFile(entry) && !claimed.has(entry) && !EXPECTED_STRAYS.test(entry.path),
  );
  const notes =
    strays.length > 0
      ? [
          `These files belong to no student, and were not graded: ${listOf(
            strays.map(({ path }) => path),
            'and',
          )}.`,
        ]
      : [];
  return { source, students: students.sort((a, b) => (a.id < b.id ? -1 : 1)), notes };
}
