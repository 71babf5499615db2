// Whose score differs from that of the last run into the folder, and why.
import { allOf } from '../../spec/words';
import { displayName, type Change, type Settings, type StudentResult } from '../score/result';
import { hashOf } from './hash';

/** A student's score, with a short form of each thing that it rests on. */
export interface Summary extends Pick<StudentResult, 'id' | 'name' | 'score' | 'override' | 'group'> {
  readonly files: string;
  readonly overrides: string;
  readonly lateness: string;
  /** The instructor's file that the lateness was taken from, if any. */
  readonly timedBy?: 'extensions' | 'gradebook';
  readonly maxPoints: string;
  readonly verdicts: string;
}

export function summaryOf({
  id,
  name,
  score,
  override,
  group,
  files,
  criteria,
  adjustment,
  lateness,
}: StudentResult): Summary {
  const overridden = [
    override && ['total', score],
    adjustment?.points,
    lateness?.override && lateness.days,
    ...criteria.map((each) => each.override && [each.id, each.points]),
  ];
  return {
    id,
    name,
    score,
    override,
    group,
    files: hashOf(JSON.stringify(files.map(({ text }) => text).sort())),
    overrides: JSON.stringify(overridden.filter((each) => each !== undefined)),
    lateness: JSON.stringify(lateness?.override ? lateness.override.was : (lateness?.days ?? 0)),
    timedBy: lateness?.isExtended ? 'extensions' : lateness?.days && !lateness.due ? 'gradebook' : undefined,
    maxPoints: criteria.map(({ maxPoints }) => maxPoints).join(),
    verdicts: criteria
      .map((each) => `${each.status} ${each.override ? each.override.was : each.points}`)
      .join(),
  };
}

interface Run {
  readonly settings?: Settings;
  readonly students: readonly Summary[];
}

export function changesBetween(earlier: Run | undefined, now: Run & { settings: Settings }): Change[] {
  if (!earlier) return [];
  const [before, present] = [earlier, now].map(
    ({ students }) => new Map(students.map((each) => [each.id, each])),
  );
  const changed = now.students.flatMap((student): Change[] => {
    const [{ id, name, score }, old] = [student, before.get(student.id)];
    if (old?.score === score) return [];
    return [
      {
        id,
        name,
        from: old?.score,
        to: score,
        cause: old
          ? allOf(causesOf(old, student, earlier.settings, now.settings))
          : 'they were not in the last run',
      },
    ];
  });
  const groupsFile = earlier.settings?.groups && !now.settings.groups ? earlier.settings.groups : undefined;
  const whyGone = ({ group, override }: Summary): string =>
    group && groupsFile
      ? `the groups file ${groupsFile} was left out this time`
      : override?.was === null
        ? 'their override was left out this time'
        : 'their work is not in this input';
  return [
    ...changed,
    ...earlier.students
      .filter(({ id }) => !present.has(id))
      .map((old) => ({ id: old.id, name: old.name, from: old.score, cause: whyGone(old) })),
  ];
}

/** @param was Results of version 0.1.0 do not say which files they were graded with. */
function causesOf(old: Summary, now: Summary, was: Settings | undefined, is: Settings): string[] {
  const leftOut = (
    what: string,
    before: readonly string[] | string | undefined,
    after: readonly string[] | string | undefined,
  ): string | undefined => {
    const gone =
      typeof before === 'object'
        ? before.filter((name) => !after?.includes(name))
        : before && !after
          ? [before]
          : [];
    return gone.length > 0 ? `the ${what} ${allOf(gone)} was left out this time` : undefined;
  };
  const isGraded = old.maxPoints !== '' && now.maxPoints !== '';
  const isOtherRubric = was ? was.rubricHash !== is.rubricHash : isGraded && old.maxPoints !== now.maxPoints;
  const hasOtherFiles = old.files !== now.files;
  const [hasOtherOverrides, hasOtherLateness] = [
    old.overrides !== now.overrides,
    old.lateness !== now.lateness,
  ];
  const isRubricsDoing =
    isOtherRubric &&
    (old.maxPoints !== now.maxPoints ||
      hasOtherLateness ||
      (!hasOtherFiles && (old.verdicts !== now.verdicts || !hasOtherOverrides)));
  const causes = [
    hasOtherFiles &&
      (leftOut('groups file', old.group && was?.groups, is.groups) ??
        (isGraded
          ? 'their files changed'
          : now.maxPoints
            ? 'their work could be graded this time'
            : 'their work could not be graded this time')),
    isRubricsDoing &&
      (leftOut('rubric', was?.rubric ?? (was ? undefined : 'file'), is.rubric) ?? 'the rubric changed'),
    hasOtherOverrides &&
      (leftOut('overrides file', was?.overrides, is.overrides) ??
        (is.overrides.length === 0 ? 'the overrides file was left out this time' : 'an override changed')),
    hasOtherLateness &&
      !isOtherRubric &&
      ((old.timedBy && leftOut(`${old.timedBy} file`, was?.[old.timedBy], is[old.timedBy])) ??
        'their lateness or their extension changed'),
  ].filter((each) => typeof each === 'string');
  return causes.length > 0 ? causes : ['their own tests or the grader changed'];
}

/** A total has the last word, so a change beneath it would otherwise go unseen. */
export function hiddenByTotals(earlier: Run | undefined, students: readonly StudentResult[]): string[] {
  const before = new Map(earlier?.students.map((each) => [each.id, each]));
  return students.flatMap((student) => {
    const [{ override, score, criteria, adjustment }, old] = [student, before.get(student.id)?.override];
    if (!override || override.was === null) return [];
    const start = `${displayName(student)} has a total of ${score} from an override, which hides`;
    if (old && old.was !== override.was) {
      return [`${start} a change: without it the score would now be ${override.was}, and not ${old.was}.`];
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
