// Whose score differs from that of the last run into the folder, and why.
import { basename } from 'node:path';
import { realPath } from '../../files/output-guard';
import { type Change, displayName, type Settings, type StudentResult } from '../../result';
import { allOf } from '../../words';
import { type Command, type Origin, SINGLE_FILES } from './last-run';
import { counterparts, type Summary } from './summary';

export interface PastRun {
  readonly command: Command;
  readonly students: readonly Summary[];
  /** Versions before 0.3.0 did not store these, and 0.1.0 did not store its settings either. */
  readonly origins?: ReadonlyMap<string, Origin>;
  readonly settings?: Settings;
  readonly seed?: number;
  readonly hiddenUntil?: string | null;
}

export interface RunComparison {
  readonly changes: readonly Change[];
  /** The changes that come from leaving out an input or a file. They include scores that are now held back. */
  readonly losses: readonly Change[];
}

const LEFT_OUT = 'was left out this time';

export function compareRuns(was: PastRun | undefined, is: PastRun): RunComparison {
  if (!was) return { changes: [], losses: [] };
  const before = counterparts(was.students, is.students);
  const [present, omitted] = [new Set(before.values()), omissions(was, is)];
  const changes: Change[] = [];
  const losses: Change[] = [];
  const compare = (old: Summary, now?: Summary): void => {
    const hasChanged = old.score !== now?.score;
    if (!hasChanged && (old.heldBack || !now?.heldBack)) return;
    const causes = causesOf(old, now, was, is, omitted);
    const { id, name } = now ?? old;
    const change = { id, name, from: old.score, to: now?.score, cause: allOf(causes) };
    if (hasChanged) changes.push(change);
    if (old.score !== null && causes.some((cause) => cause.endsWith(LEFT_OUT))) losses.push(change);
  };
  for (const now of is.students) {
    const old = before.get(now);
    if (old) compare(old, now);
    else changes.push({ id: now.id, name: now.name, to: now.score, cause: 'they were not in the last run' });
  }
  for (const old of was.students) if (!present.has(old)) compare(old);
  return { changes, losses };
}

/** These files have rows for single students, which another file in their place may lack. */
const FILES_OF_ROWS: readonly string[] = ['extensions', 'times'];

/** What the last run had and this one has not. A rubric or a gradebook that another has replaced is not left out. */
export function omissions(was: PastRun, { command: now }: Pick<PastRun, 'command'>): Command {
  // Where only a file's name was stored, the name is all that can be compared.
  const keyOf = was.origins ? realPath : (path: string): string => basename(path);
  const without = (before: readonly string[], after: readonly string[]): string[] =>
    before.filter((path) => !after.map(keyOf).includes(keyOf(path)));
  const isLeftOut = (flag: (typeof SINGLE_FILES)[number]): boolean => {
    const [before, after] = [was.command[flag], now[flag]];
    const mayLackRows = FILES_OF_ROWS.includes(flag) && !now.isRepeat;
    return after === undefined || (mayLackRows && before !== undefined && keyOf(before) !== keyOf(after));
  };
  return {
    inputs: without(was.command.inputs, now.inputs),
    overrides: without(was.command.overrides, now.overrides),
    ...Object.fromEntries(SINGLE_FILES.filter(isLeftOut).map((flag) => [flag, was.command[flag]])),
  };
}

function causesOf(
  old: Summary,
  now: Summary | undefined,
  was: PastRun,
  is: PastRun,
  omitted: Command,
): string[] {
  const [origin, newOrigin] = [was.origins?.get(old.id), now && is.origins?.get(now.id)];
  const leftOut = (what: string, paths: readonly string[]): string | undefined =>
    paths.length > 0
      ? `the ${what} ${allOf([...new Set(paths.map((path) => basename(path)))])} ${LEFT_OUT}`
      : undefined;
  const flagLeftOut = (flag: (typeof SINGLE_FILES)[number]): string | undefined =>
    leftOut(
      `${flag} file`,
      omitted[flag] &&
        (origin?.flags.includes(flag) ?? true) &&
        !(is.command[flag] && newOrigin?.flags.includes(flag))
        ? [omitted[flag]]
        : [],
    );
  const inputLeftOut = leftOut(
    'input',
    omitted.inputs.filter((path) => origin?.inputs.includes(was.command.inputs.indexOf(path))),
  );
  const goneRows = [...old.overrides.keys()].filter((criterion) => !now?.overrides.has(criterion));
  // A file may have been renamed, or its rows moved into a new one.
  const isInNewFile = (row: string): boolean =>
    !goneRows.includes(row) &&
    ((newOrigin?.overrides[row] ?? []).some(
      (place) => !was.command.overrides.map(realPath).includes(realPath(is.command.overrides[place])),
    ) ||
      old.overrides.get(row)?.points === now?.overrides.get(row)?.points);
  const rowsLeftOut =
    was.settings || goneRows.length === 0 || is.command.overrides.length > 0
      ? leftOut(
          'overrides file',
          omitted.overrides.filter((path) =>
            origin
              ? Object.entries(origin.overrides).some(
                  ([row, files]) => files.includes(was.command.overrides.indexOf(path)) && !isInNewFile(row),
                )
              : goneRows.length > 0,
          ),
        )
      : `the overrides file ${LEFT_OUT}`;
  const groupsLeftOut = old.group === undefined ? undefined : flagLeftOut('groups');
  if (!now) {
    const hadOnlyOverride = old.override?.was === null && !origin?.inputs.length;
    const otherwise = hadOnlyOverride
      ? 'their override is gone'
      : origin
        ? 'their work is no longer in the input'
        : `their work ${LEFT_OUT}`;
    return [inputLeftOut ?? groupsLeftOut ?? (hadOnlyOverride ? rowsLeftOut : undefined) ?? otherwise];
  }

  const isGraded = old.maxPoints !== '' && now.maxPoints !== '';
  const hasOtherPoints = isGraded && old.maxPoints !== now.maxPoints;
  const isOtherRubric = was.settings ? was.settings.rubricHash !== is.settings?.rubricHash : hasOtherPoints;
  const [hasOtherFiles, hasOtherLateness] = [old.files !== now.files, old.lateness !== now.lateness];
  const pointsOf = ({ overrides }: Summary): string =>
    String([...overrides].map(([key, { points }]) => [key, points]));
  const hasOtherOverrides = pointsOf(old) !== pointsOf(now);
  // New work in a new input takes the old work's place by right. Falling back on older work is a loss.
  const lastInputs = was.command.inputs.map(realPath);
  const isOlderWork = (): boolean =>
    origin?.superseded.includes(now.files) === true ||
    (newOrigin?.inputs ?? []).every((place) => lastInputs.includes(realPath(is.command.inputs[place])));
  const timingLeftOut = hasOtherLateness
    ? (flagLeftOut('extensions') ??
      flagLeftOut('times') ??
      flagLeftOut('gradebook') ??
      (hasOtherFiles ? undefined : inputLeftOut))
    : undefined;
  const isRubricsDoing =
    isOtherRubric &&
    (hasOtherPoints ||
      (hasOtherLateness && !timingLeftOut && !hasOtherFiles) ||
      (!hasOtherFiles && (old.verdicts !== now.verdicts || (!hasOtherOverrides && !timingLeftOut))) ||
      omitted.rubric !== undefined);
  const rubricLeftOut =
    was.settings || is.command.rubric
      ? leftOut('rubric', omitted.rubric ? [omitted.rubric] : [])
      : `the rubric ${LEFT_OUT}`;
  const causes = [
    hasOtherFiles &&
      (groupsLeftOut ??
        (isOlderWork() ? inputLeftOut : undefined) ??
        (origin?.superseded.includes(now.files) ? flagLeftOut('gradebook') : undefined) ??
        (isGraded
          ? 'their files changed'
          : `their work could ${now.maxPoints ? '' : 'not '}be graded this time`)),
    isRubricsDoing && (rubricLeftOut ?? (was.seed === is.seed ? 'the rubric changed' : 'the seed changed')),
    hasOtherOverrides && (rowsLeftOut ?? 'an override changed'),
    timingLeftOut ??
      (hasOtherLateness && (hasOtherFiles || !isRubricsDoing) && 'their lateness or their extension changed'),
  ].filter((each) => typeof each === 'string');
  return causes.length > 0 ? causes : ['their own tests or the grader changed'];
}

/** A total has the last word, so a change beneath it would otherwise go unseen. */
export function hiddenByTotals(earlier: PastRun | undefined, students: readonly StudentResult[]): string[] {
  const before = counterparts(earlier?.students ?? [], students);
  return students.flatMap((student) => {
    const [{ override, score, criteria, adjustment }, old] = [student, before.get(student)?.override];
    if (!override || override.was === null) return [];
    const start = `${displayName(student)} has a total of ${score} from an override, which hides`;
    if (old && old.was !== override.was) {
      const then = old.was === null ? 'where the work could not be graded before' : `and not ${old.was}`;
      return [`${start} a change: without it the score would now be ${override.was}, ${then}.`];
    }
    const others = [
      ...criteria.filter((each) => each.override).map(({ id }) => id),
      ...(adjustment ? ['adjustment'] : []),
    ];
    return others.length > 0
      ? [`${start} the override for ${allOf(others)}. Without it the score would be ${override.was}.`]
      : [];
  });
}
