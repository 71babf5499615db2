import { isClutterFolder } from '../../files/names';
import { groupBy } from '../../group';
import type { Entry } from './entry';
import type { IsWanted } from './recognise';
import { isZip } from './unpack';

/** Folders that one student may have several of. */
const ONE_STUDENTS =
  /^(src|source|code|lib|dist|build|out|tests?|old|new|final|draft|backup|copy|original|template|starter|solution|life[-_ ]?(board|grid)?|(attempt|submission|version|try|v|part|stage)[-_ ]?\d+|\d{4}-\d\d-\d\d)(\.zip)?$|(old|backup|copy|\(\d+\))(\.zip)?$/i;
const SECTION_NAME = /\b(section|sec|tutorial|class|period|cohort|recitation)(?![a-z])/i;

/** The entries inside each folder at the top, if those folders are sections that hold students. */
export function sectionsIn(entries: readonly Entry[], isWanted: IsWanted): Map<string, Entry[]> | undefined {
  const inFolders = entries.filter(({ path }) => path.includes('/') && !isClutterFolder(path.split('/')[0]));
  const work = inFolders
    .filter(({ path }) => isZip(path) || isWanted(path))
    .map(({ path }) => path.split('/'));
  const tops = [...groupBy(work, ([top]) => [top])].map(([top, paths]) => ({
    top,
    hasOwnWork: paths.some(
      (parts) =>
        (parts.length === 2 && !isZip(parts[1]) && !/_\d+_/.test(parts[1])) || ONE_STUDENTS.test(parts[1]),
    ),
    students: new Set(paths.map(([, second]) => second)).size,
  }));
  const holdSeveral = tops.filter(({ students }) => students > 1).length * 2 >= tops.length;
  const areNamedSo =
    tops.every(({ top }) => SECTION_NAME.test(top)) &&
    new Set(work.map(([, second]) => second)).size >= tops.length;
  const areSections =
    tops.every(({ hasOwnWork }) => !hasOwnWork) && tops.length > 1 && (holdSeveral || areNamedSo);
  if (!areSections) return undefined;
  const sections = groupBy(inFolders, ({ path }) => [path.split('/')[0]]);
  return new Map(
    [...sections].map(([name, inside]) => [
      name,
      inside
        .map((entry) => ({ ...entry, path: entry.path.slice(name.length + 1) }))
        .filter(({ path }) => path !== ''),
    ]),
  );
}
