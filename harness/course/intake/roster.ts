import { isClutterFolder, isSource } from '../../files/names';
import { groupBy } from '../../group';
import { InputError } from '../../input-error';
import { allOf } from '../../words';
import { blackboard } from './downloads/blackboard';
import { brightspace } from './downloads/brightspace';
import { canvas } from './downloads/canvas';
import type { Claim, Identity, Source } from './downloads/download';
import { claimFolders } from './downloads/folders';
import { gradescope } from './downloads/gradescope';
import { moodle } from './downloads/moodle';
import { type Entry, isFile } from './entry';
import { holdsSeveral, type IsWanted, wantedBy } from './recognise';
import { sectionsIn } from './sections';
import { isZip } from './unpack';

export interface Student extends Identity {
  readonly entries: readonly Entry[];
  /** Where feedback goes in a zip that the LMS takes back, and the name of the upload that it answers. */
  readonly returnTo?: { readonly prefix: string; readonly upload: string };
  /** The attempts, oldest first, where the download dates them. */
  readonly dated: readonly { readonly attempt: number; readonly submittedAt: string }[];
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
const DOWNLOAD_NAME = /submissions|download|gradebook_|export/i;

/** Works out what kind of download some entries are, and whose each is. */
export async function readRoster(
  entries: readonly Entry[],
  input: string,
  knownIds: ReadonlySet<string> = new Set(),
  isWanted = wantedBy(),
): Promise<Roster> {
  refuseWrappedDownload(entries, input);
  const levels = unwrapped(entries);
  for (const level of levels) {
    const roster = await readAsDownload(level.entries, knownIds);
    if (roster) return roster;
  }
  const level = levels.findLast((each) => holdsSeveral(each.entries, isWanted)) ?? levels[0];
  const sections = sectionsIn(level.entries, isWanted);
  return sections ? readAsSections(sections, knownIds) : readAsFolders(level, input, isWanted);
}

async function readAsSections(
  sections: ReadonlyMap<string, Entry[]>,
  knownIds: ReadonlySet<string>,
): Promise<Roster> {
  const rosters: Roster[] = [];
  for (const [section, entries] of sections) {
    const roster =
      (await readAsDownload(entries, knownIds)) ?? rosterOf('folders', entries, claimFolders(entries, false));
    rosters.push({ ...roster, students: roster.students.map((student) => ({ ...student, section })) });
  }
  const all = rosters.flatMap(({ students }) => students);
  const byId = groupBy(all, ({ id }) => [id]);
  const students = all.map((each) =>
    byId.get(each.id)?.length === 1 ? each : { ...each, id: `${each.section}/${each.id}` },
  );
  const note = `The folders ${allOf([...sections.keys()])} were read as sections, with students inside.`;
  return {
    source: rosters[0].source,
    students: students.sort(byIdOrder),
    notes: [note, ...rosters.flatMap(({ notes }) => notes)],
  };
}

export function byIdOrder(a: Identity, b: Identity): number {
  return a.id < b.id ? -1 : 1;
}

function refuseWrappedDownload(entries: readonly Entry[], input: string): void {
  const [only, ...more] = entries.filter(isFile).map(({ path }) => path);
  if (only === undefined || more.length > 0 || only.includes('/') || !isZip(only)) return;
  if (DOWNLOAD_NAME.test(only)) {
    throw new InputError(
      `${input} holds only ${only}, which looks like a whole download. Give that zip itself.`,
    );
  }
}

/** An LMS has made the download if half of its files or more are named in that LMS's way. */
async function readAsDownload(
  entries: readonly Entry[],
  knownIds: ReadonlySet<string>,
): Promise<Roster | undefined> {
  const files = entries.filter(mayBeWork);
  for (const reader of READERS) {
    const claims = await reader.claims(entries, knownIds);
    const claimed = new Set(claims.map(({ entry }) => entry));
    if (claims.length === 0 || files.filter((file) => claimed.has(file)).length * 2 < files.length) continue;
    const rest = entries.filter((entry) => !claimed.has(entry));
    return rosterOf(reader.source, entries, [...claims, ...claimFolders(rest, false)]);
  }
  return undefined;
}

function readAsFolders({ entries, folder }: Level, input: string, isWanted: IsWanted): Roster {
  const isProject = (path: string): boolean => /^(src\/)?[^/]+$/.test(path) && isWanted(path);
  if (entries.some((entry) => isFile(entry) && isProject(entry.path)) && !holdsSeveral(entries, isWanted)) {
    throw new InputError(
      `${input} looks like one submission. Use "lifegrade check" for it, or give the folder that holds all the students' folders.`,
    );
  }
  const areClones =
    /-submissions\/?$/.test(folder || input) || entries.some(({ path }) => /^[^/]+\/\.git\/$/.test(path));
  const roster = rosterOf(areClones ? 'repositories' : 'folders', entries, claimFolders(entries, areClones));
  if (roster.students.length > 0) return roster;
  throw new InputError(
    `${input} holds no submissions. Give an LMS's download, or a folder with one folder or zip for each student.`,
  );
}

function mayBeWork(entry: Entry): boolean {
  return isFile(entry) && !EXPECTED_STRAYS.test(entry.path);
}

/** What is inside one folder of the input, with paths from that folder. */
interface Level {
  readonly folder: string;
  readonly entries: readonly Entry[];
}

/** The entries as they are, and then inside each folder that is all that there is at its level. */
function unwrapped(entries: readonly Entry[], folder = ''): Level[] {
  const tops = new Set(
    entries
      .map(({ path }) => /^[^/]*\/?/.exec(path)?.[0] ?? '')
      .filter((top) => !isClutterFolder(top.replace('/', ''))),
  );
  const [only] = tops;
  if (tops.size !== 1 || !only.endsWith('/')) return [{ entries, folder }];
  const inside = entries
    .filter(({ path }) => path.startsWith(only) && path !== only)
    .map((entry) => ({ ...entry, path: entry.path.slice(only.length) }));
  return [{ entries, folder }, ...unwrapped(inside, only)];
}

function rosterOf(source: Source, entries: readonly Entry[], claims: readonly Claim[]): Roster {
  const students = [...groupBy(claims, ({ id }) => [id]).values()].map(studentOf);
  const claimed = new Set(claims.map(({ entry }) => entry));
  const strays = entries.filter((entry) => mayBeWork(entry) && !claimed.has(entry)).map(({ path }) => path);
  const notes =
    strays.length > 0 ? [`These files belong to no student, and were not graded: ${allOf(strays)}.`] : [];
  return { source, students: students.sort(byIdOrder), notes };
}

function studentOf(claims: readonly Claim[]): Student {
  const latestFirst = claims.toSorted((a, b) => (b.attempt ?? 0) - (a.attempt ?? 0));
  const { id, name, late, submittedAt, aliases, group } = latestFirst[0];
  const entries = claims
    .filter(({ path }) => path !== '')
    .map(({ entry, path, attempt }) => ({ ...entry, path, attempt }));
  const dated = new Map(
    latestFirst
      .toReversed()
      .flatMap(({ attempt, submittedAt: at }) => (attempt && at ? [[attempt, at] as const] : [])),
  );
  const answered = latestFirst.filter(({ returnTo }) => returnTo);
  const upload = [isSource, isZip, () => true]
    .map((fits) => answered.find(({ path }) => fits(path)))
    .find(Boolean);
  return {
    id,
    name,
    late,
    submittedAt,
    aliases,
    group,
    entries,
    returnTo: upload && { prefix: upload.returnTo as string, upload: upload.path },
    dated: [...dated].map(([attempt, at]) => ({ attempt, submittedAt: at })),
  };
}
