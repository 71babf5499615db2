import { type Assignment, starterText, studentFiles } from '../../assignment/assignment';
import { builtInAssignments, CLASS_OF_WORK } from '../../built-ins';
import {
  bare,
  baseName,
  declaresClass,
  isArchive,
  isJavaScript,
  isTestFile,
  moduleKey,
  parentOf,
  stemOf,
} from '../../files/names';
import { type Note, type SourceFile, type Submission, Ungradable } from '../../files/submission';
import { allOf, anyOf, firstOf } from '../../words';
import { chooseCopy } from './copies';
import { type Contents, type FoundSource, isCompiled, unreadNote } from './unpack';

/** Picks the files to grade out of all that was handed in. It notes each decision, and refuses to guess. */
export function chooseFiles(assignment: Assignment, contents: Contents): Submission {
  refuseOtherAssignment(assignment, contents);
  const notes = contents.unread.map(unreadNote);
  const required = studentFiles(assignment);
  const chosen = new Map<string, FoundSource>();
  for (const name of required) {
    const source = chooseCopy(assignment, name, contents, notes);
    const unread = contents.unread.find(({ path }) => moduleKey(path) === moduleKey(name));
    if (source) chosen.set(name, source);
    else if (unread) throw new Ungradable(unreadNote(unread).message);
    else notes.push({ message: `${name} is missing.`, doubtful: true });
  }
  const [home] = chosen.values();
  if (!home) throw new Ungradable(whyNothing(required, contents));

  const all = [
    ...[...chosen].flatMap(([name, source]) => filesFor(name, source, contents, notes)),
    ...importable(assignment, contents, home),
  ];
  return {
    assignment: assignment.id,
    tests: ownTests(contents),
    testNotes: contents.unreadTests.map(unreadNote),
    handoutRubric: contents.handoutRubric,
    files: all.filter((file, index) => all.findIndex(({ name }) => name === file.name) === index),
    notes: [
      ...notes,
      ...passedOverNotes(assignment, chosen, contents),
      ...attemptNotes([...chosen.values()], contents),
      ...providedNotes(assignment, contents, home),
    ],
  };
}

/** The assignments share a file name, so the wrong one's work would otherwise be taken for a start on this one. */
function refuseOtherAssignment(assignment: Assignment, contents: Contents): void {
  const classesOf = (each: Assignment): string[] =>
    studentFiles(each).filter((name) => contents.sources.some(({ text }) => declaresClass(text, name)));
  const hasFile = (name: string): boolean =>
    [...contents.sources, ...contents.unread].some(({ path }) => moduleKey(path) === moduleKey(name));
  if (!assignment.isBuiltIn || classesOf(assignment).length > 0 || studentFiles(assignment).every(hasFile)) {
    return;
  }
  const other = builtInAssignments().find(
    (each) =>
      each.id !== assignment.id && classesOf(each).some((name) => stemOf(name) === CLASS_OF_WORK[each.id]),
  );
  if (other) {
    throw new Ungradable(
      `This looks like work for ${other.id}, and not for ${assignment.id}: it has ${allOf(classesOf(other))}.`,
    );
  }
}

/** The student's other files. Of two with one name, the later upload comes first, and then the nearer. */
function importable(assignment: Assignment, { sources }: Contents, home: FoundSource): SourceFile[] {
  const reserved = [...studentFiles(assignment), ...assignment.provided].map(moduleKey);
  const isNear = ({ path }: FoundSource): number => Number(path.startsWith(parentOf(home.path)));
  return sources
    .filter(({ path }) => !reserved.includes(moduleKey(path)))
    .sort((a, b) => b.attempt - a.attempt || isNear(b) - isNear(a))
    .map(({ path, text }, _, all) => {
      // Files of one name in different folders, such as two index.ts, are told apart by those folders.
      const first = all.find((other) => ownName(other.path) === ownName(path)) as FoundSource;
      const folder =
        parentOf(first.path) === parentOf(path) ? '' : parentOf(path).replace(parentOf(home.path), '');
      return { name: folder.replaceAll(':', '_') + ownName(path), path, text };
    });
}

/** Of two test files with one name, the later upload. */
function ownTests({ tests }: Contents): SourceFile[] {
  const keyOf = ({ path }: FoundSource): string => moduleKey(path.replace(/\.(test|spec)\b[^/]*$/i, '.ts'));
  return tests
    .filter((test) => !tests.some((other) => keyOf(other) === keyOf(test) && other.attempt > test.attempt))
    .map(({ path, text }, _, all) => ({
      name:
        all.filter((other) => baseName(other.path) === baseName(path)).length > 1
          ? path.replaceAll(':', '_')
          : baseName(path),
      path,
      text,
    }));
}

function attemptNotes(chosen: readonly FoundSource[], { lastAttempt, others, unread }: Contents): Note[] {
  const fromLast = chosen.filter(({ attempt }) => attempt === lastAttempt);
  if (fromLast.length === chosen.length) return [];
  // An upload of nothing but pictures or an essay is no attempt, and leaves no doubt.
  const isOneUpload = new Set(chosen.map(({ attempt }) => attempt)).size === 1;
  if (isOneUpload && unread.length === 0 && !others.some(mayHoldCode)) return [];
  const paths = allOf(chosen.map(({ path }) => path));
  const message =
    fromLast.length === 0
      ? 'The last upload has nothing that can be graded, so an earlier one was.'
      : `The newest copy of each file was graded, and they come from different uploads: ${paths}.`;
  return [{ message, doubtful: true }];
}

/** Where a file is still the template, the work may be in a file that is not graded. */
function passedOverNotes(
  assignment: Assignment,
  chosen: ReadonlyMap<string, FoundSource>,
  { sources, others }: Contents,
): Note[] {
  const stubs = [...chosen].filter(([name, { text }]) => bare(text) === bare(starterText(assignment, name)));
  const known = [...studentFiles(assignment), ...assignment.provided].map(moduleKey);
  const graded = [...chosen.values()];
  const isUnused = (source: FoundSource): boolean =>
    !graded.includes(source) &&
    !known.includes(moduleKey(source.path)) &&
    !graded.some(({ text }) => text.includes(`/${stemOf(ownName(source.path))}`));
  const isNamedAsWork = (path: string): boolean => known.includes(baseName(path).split('.')[0].toLowerCase());
  const passedOver = [
    ...sources.filter(isUnused).map(({ path }) => path),
    ...others.filter(
      (path) =>
        !isTestFile(path) &&
        !/(^|\/)(coverage\/|\.)|\.config\./.test(path) &&
        (mayHoldCode(path) || isNamedAsWork(path)),
    ),
  ];
  if (stubs.length === 0 || passedOver.length === 0) return [];
  const names = allOf(stubs.map(([name]) => name));
  const message = `${names} ${stubs.length > 1 ? 'are' : 'is'} the untouched template, and ${firstOf(passedOver)} ${passedOver.length > 1 ? 'were' : 'was'} not graded.`;
  return [{ message, doubtful: true }];
}

function mayHoldCode(path: string): boolean {
  return isArchive(path) || /\.([cm]?jsx?|tsx|[cm]ts|java|py|cs|cpp|kt)(\.txt)?$/i.test(path);
}

function ownName(path: string): string {
  return baseName(path).replace(/\.(ts|[cm]?js)\b.*$/i, isJavaScript(path) ? '.js' : '.ts');
}

function filesFor(wanted: string, source: FoundSource, { sources }: Contents, notes: Note[]): SourceFile[] {
  const { path, text, encoding } = source;
  // Work in the other language keeps its own ending, by which the compiler knows it.
  const name =
    isJavaScript(path) === isJavaScript(wanted)
      ? wanted
      : stemOf(wanted) + (isJavaScript(path) ? '.js' : '.ts');
  if (isJavaScript(name) && name !== wanted) {
    notes.push({
      message: `${path} is JavaScript${isCompiled(source) ? ' that the compiler has made' : ''}, and ${wanted} was asked for.`,
      doubtful: true,
    });
  }
  if (encoding.name !== 'utf-8') notes.push({ message: `${path} was read as ${encoding.name}.` });
  if (moduleKey(path) === moduleKey(name)) {
    if (baseName(path) !== name) notes.push({ message: `${path} was graded as ${name}.` });
    return [{ name, path, text }];
  }
  const Class = stemOf(name);
  if (!sources.some((each) => moduleKey(each.path) === moduleKey(name))) {
    notes.push({ message: `There is no ${name}, so the class ${Class} was taken from ${path}.` });
  }
  const standIn = {
    name,
    path: '',
    text: `export { ${Class} } from ${JSON.stringify(`./${ownName(path)}`)};`,
  };
  return [standIn, { name: ownName(path), path, text }];
}

function providedNotes(assignment: Assignment, { sources, others }: Contents, home: FoundSource): Note[] {
  const isProject = others.some((path) => baseName(path) === 'package.json');
  return assignment.provided.flatMap((name) => {
    const copy = sources.find(
      ({ path }) => moduleKey(path) === moduleKey(name) && parentOf(path) === parentOf(home.path),
    );
    const missing = {
      message: `The provided ${name} is missing. Grading uses the original, but your editor needs it too.`,
    };
    if (!copy) return isProject ? [missing] : [];
    const isEdited = bare(copy.text) !== bare(starterText(assignment, name));
    return isEdited ? [{ message: `The provided ${name} has been changed. Grading uses the original.` }] : [];
  });
}

export function whyNothing(wanted: readonly string[], { sources, others, unread }: Contents): string {
  if (unread.length > 0) return unreadNote(unread[0]).message;
  const archive = others.find(isArchive);
  if (archive) return `${archive} is a kind of archive that is not opened. Unpack it, or use a zip.`;
  const paths = [...sources.map(({ path }) => path), ...others];
  return paths.length === 0 ? 'There are no files.' : `There is no ${anyOf(wanted)}, only ${firstOf(paths)}.`;
}
