import { type Assignment, starterText } from '../../assignment/assignment';
import { bare, baseName, declaresClass, isJavaScript, moduleKey } from '../../files/names';
import { type Note, Ungradable } from '../../files/submission';
import { anyOf, firstOf } from '../../words';
import { NEWEST_UPLOAD } from './entry';
import type { Contents, FoundSource } from './unpack';

/** A reason to prefer some copies of a file to others: the higher the rank, the better. */
interface Preference {
  readonly why: string;
  rank(copy: FoundSource, copies: readonly FoundSource[]): number | boolean;
  /** Whether the choice is beyond doubt. Otherwise the instructor is asked to look. */
  isSure?(winner: FoundSource): boolean;
}

/** Picks the copy of one required file that is meant, and notes why. */
export function chooseCopy(
  assignment: Assignment,
  name: string,
  { sources, others }: Contents,
  notes: Note[],
): FoundSource | undefined {
  const isWritten = ({ text }: FoundSource): boolean => bare(text) !== bare(starterText(assignment, name));
  const preferences: Preference[] = [
    {
      why: 'it was uploaded later',
      rank: ({ attempt }) => attempt,
      isSure: (copy) => isWritten(copy) && copy.attempt !== NEWEST_UPLOAD,
    },
    { why: 'the other is the untouched template', rank: isWritten },
    {
      why: 'it is in the language of the assignment',
      rank: ({ path }) => isJavaScript(path) === isJavaScript(name),
    },
    {
      why: "it is in the project's src folder",
      rank: ({ path }) => others.includes(path.replace(/src\/[^/]+$/, 'package.json')),
    },
    {
      why: "its folder's name says that it is later",
      rank: (copy, all) => all.every(attemptInPath) && attemptInPath(copy),
    },
  ];
  // A file of another name counts only where each file of the right name is older, or is the untouched template.
  const named = sources.filter(({ path }) => moduleKey(path) === moduleKey(name));
  const renamed = sources.filter(
    (source) =>
      !named.includes(source) &&
      declaresClass(source.text, name) &&
      named.every((each) => each.attempt < source.attempt || (!isWritten(each) && isWritten(source))),
  );
  let copies = [...named, ...renamed];
  const differ = (): boolean => new Set(copies.map(({ text }) => text.trim())).size > 1;

  for (const { why, rank, isSure } of preferences) {
    const ranks = copies.map((copy) => Number(rank(copy, copies)));
    const best = copies.filter((_, index) => ranks[index] === Math.max(...ranks));
    if (differ() && best.length < copies.length) {
      const others = copies
        .filter((copy) => !best.includes(copy))
        .map(({ path }) => (path === best[0].path ? 'another of that name' : path));
      notes.push({
        message: `${best[0].path} was graded, and not ${anyOf(others)}: ${why}.`,
        doubtful: isSure?.(best[0]) ? undefined : true,
      });
    }
    copies = best;
  }
  if (!differ()) {
    const chosen = copies.find(({ path }) => baseName(path) === name) ?? copies[0];
    const rivals = sources.filter(
      (each) =>
        !named.includes(each) &&
        declaresClass(each.text, name) &&
        isWritten(each) &&
        each.attempt >= chosen.attempt &&
        bare(each.text) !== bare(chosen.text),
    );
    if (rivals.length > 0) {
      notes.push({
        message: `${chosen.path} was graded, and not ${anyOf(rivals.map(({ path }) => path))}, which has another version of its class.`,
        doubtful: true,
      });
    }
    return chosen;
  }
  const paths = copies.map(({ path }) => path);
  throw new Ungradable(
    `There are ${copies.length} copies of ${name} that differ, and nothing says which is meant: ${firstOf(paths)}.`,
  );
}

const NUMBERED_FOLDER =
  /(?:^|[/_ -])(?:(?:attempt|submission|version|try|v)[-_ ]?(\d+)|(\d{4}-\d\d-\d\d))(?:\.zip)?\//i;

/** The number in a folder or zip called like `attempt 2`, `v3` or `2026-10-05`, or else 0. */
function attemptInPath({ path }: FoundSource): number {
  const [, number, date] = NUMBERED_FOLDER.exec(path) ?? [];
  return Number(number ?? date?.replaceAll('-', '') ?? 0);
}
