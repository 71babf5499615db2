import { studentFiles, type Assignment } from '../../spec/assignment';
import { listOf } from '../../spec/life/words';
import { templateSource } from '../package';
import { baseName, declaresClass, folderOf, moduleKey } from './names';
import { Ungradable, type Note, type SourceFile, type Submission } from './submission';
import { unreadNote, type Contents, type FoundSource } from './unpack';

/** Picks the files to grade out of all that was handed in. It notes each decision, and refuses to guess. */
export function chooseFiles(assignment: Assignment, contents: Contents): Submission {
  const notes: Note[] = contents.unread.map(unreadNote);
  const isProvided = ({ path }: FoundSource): boolean =>
    assignment.provided.some((name) => moduleKey(name) === moduleKey(path));
  const required = studentFiles(assignment);
  const chosen = new Map<string, FoundSource>();
  for (const name of required) {
    const source = chooseOne(assignment, name, contents, notes);
    if (source) chosen.set(name, source);
  }
  const missing = required.filter((name) => !chosen.has(name));
  const unread = contents.unread.find(({ path }) =>
    missing.some((name) => moduleKey(name) === moduleKey(path)),
  );
  if (unread) throw new Ungradable(unreadNote(unread).message);
  if (chosen.size === 0) throw new Ungradable(whyNothing(required, contents));
  for (const name of missing) notes.push({ message: `${name} is missing.`, doubtful: true });
  if (new Set([...chosen.values()].map(({ attempt }) => attempt)).size > 1) {
    const paths = [...chosen.values()].map(({ path }) => path);
    notes.push({
      message: `The newest copy of each file was graded, and they come from different uploads: ${listOf(paths, 'and')}.`,
      doubtful: true,
    });
  }

  const files: SourceFile[] = [];
  for (const [name, source] of chosen) files.push(...filesFor(name, source, notes));
  const [home] = chosen.values();
  const nearestFirst = contents.sources.toSorted(
    (a, b) =>
      b.attempt - a.attempt ||
      Number(b.path.startsWith(folderOf(home.path))) - Number(a.path.startsWith(folderOf(home.path))),
  );
  const taken = (path: string): boolean =>
    required.some((name) => moduleKey(name) === moduleKey(path)) ||
    files.some(({ name }) => name === ownName(path));
  for (const source of nearestFirst) {
    if (!taken(source.path) && !isProvided(source))
      files.push({ name: ownName(source.path), path: source.path, text: source.text });
  }
  const unique = files.filter((file, index) => files.findIndex(({ name }) => name === file.name) === index);
  return {
    assignment: assignment.id,
    files: unique,
    notes: [...notes, ...providedNotes(assignment, contents, home)],
  };
}

function ownName(path: string): string {
  return `${baseName(path).replace(/\.ts\b.*$/i, '')}.ts`;
}

function chooseOne(
  assignment: Assignment,
  name: string,
  { sources, others }: Contents,
  notes: Note[],
): FoundSource | undefined {
  const byName = sources.filter(({ path }) => moduleKey(path) === moduleKey(name));
  let copies = byName.length > 0 ? byName : sources.filter(({ text }) => declaresClass(text, name));
  const isSettled = (): boolean => new Set(copies.map(({ text }) => text.trim())).size <= 1;
  const narrow = (keeps: (source: FoundSource) => boolean, why: string, doubtful?: true): void => {
    const kept = copies.filter(keeps);
    if (isSettled() || kept.length === 0 || kept.length === copies.length) return;
    const passedOver = copies.filter((copy) => !kept.includes(copy)).map(({ path }) => path);
    notes.push({
      message: `${kept[0].path} was graded, and not ${listOf(passedOver, 'or')}: ${why}.`,
      doubtful,
    });
    copies = kept;
  };
  const latest = (rank: (source: FoundSource) => number): ((source: FoundSource) => boolean) => {
    const highest = Math.max(...copies.map(rank));
    return (source) => rank(source) === highest;
  };
  narrow(
    latest(({ attempt }) => attempt),
    'it was uploaded later',
  );
  narrow(
    ({ text }) => text.trim() !== templateSource(assignment.id, name).trim(),
    'the other is the untouched template',
  );
  narrow(
    ({ path }) => others.includes(path.replace(/src\/[^/]+$/, 'package.json')),
    "it is in the project's src folder",
  );
  if (copies.every((copy) => attemptInPath(copy) > 0))
    narrow(latest(attemptInPath), "its folder's name says that it is later", true);
  if (isSettled()) return copies.find(({ path }) => baseName(path) === name) ?? copies[0];
  const paths = copies.slice(0, 4).map(({ path }) => path);
  throw new Ungradable(
    `There are ${copies.length} copies of ${name} that differ, and nothing says which is meant: ${listOf(paths, 'and')}.`,
  );
}

/** The number in a folder or zip called like `attempt 2`, `v3` or `2026-10-05`. */
function attemptInPath({ path }: FoundSource): number {
  const [, number, date] =
    /(?:^|[/_ -])(?:(?:attempt|submission|version|try|v)[-_ ]?(\d+)|(\d{4}-\d\d-\d\d))(?:\.zip)?\//i.exec(
      path,
    ) ?? [];
  return Number(number ?? date?.replaceAll('-', '') ?? 0);
}

function filesFor(name: string, { path, text, encoding }: FoundSource, notes: Note[]): SourceFile[] {
  if (encoding.name !== 'utf-8') notes.push({ message: `${path} was read as ${encoding.name}.` });
  if (moduleKey(path) === moduleKey(name)) {
    if (baseName(path) !== name) notes.push({ message: `${path} was graded as ${name}.` });
    return [{ name, path, text }];
  }
  const Class = name.replace(/\.ts$/, '');
  notes.push({ message: `There is no ${name}, so the class ${Class} was taken from ${path}.` });
  const standIn = {
    name,
    path: '',
    text: `export { ${Class} } from ${JSON.stringify(`./${ownName(path)}`)};`,
  };
  return [standIn, { name: ownName(path), path, text }];
}

function providedNotes(
  { id, provided }: Assignment,
  { sources, others }: Contents,
  home: FoundSource,
): Note[] {
  const isProject = others.some((path) => baseName(path) === 'package.json');
  return provided.flatMap((name) => {
    const copy = sources.find(
      ({ path }) => moduleKey(path) === moduleKey(name) && folderOf(path) === folderOf(home.path),
    );
    if (!copy)
      return isProject
        ? [
            {
              message: `The provided ${name} is missing. Grading uses the original, but your editor needs it too.`,
            },
          ]
        : [];
    const isEdited = copy.text.replace(/\s/g, '') !== templateSource(id, name).replace(/\s/g, '');
    return isEdited ? [{ message: `The provided ${name} has been changed. Grading uses the original.` }] : [];
  });
}

export function whyNothing(wanted: readonly string[], { sources, others, unread }: Contents): string {
  if (unread.length > 0) return unreadNote(unread[0]).message;
  const archive = others.find((path) => /\.(rar|7z|tar|tgz|gz|bz2|xz)$/i.test(path));
  if (archive) return `${archive} is a kind of archive that is not opened. Unpack it, or use a zip.`;
  const paths = [...sources.map(({ path }) => path), ...others];
  const shown = paths.slice(0, 4).concat(paths.length > 4 ? [`${paths.length - 4} more`] : []);
  return paths.length === 0
    ? 'There are no files.'
    : `There is no ${listOf(wanted, 'or')}, only ${listOf(shown, 'and')}.`;
}
