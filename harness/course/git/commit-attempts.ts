// A repository's attempts: the last commit on time, and the newest.
import { statSync } from 'node:fs';
import type { Rubric } from '../../assignment/assignment';
import { localTime, timeAsText } from '../../assignment/times';
import { hashOfFiles } from '../../files/hash';
import type { Note } from '../../files/submission';
import { causeOf } from '../../input-error';
import type { Attempt } from '../roster/enrolled';
import { isOnTimeAt } from '../score/lateness';
import { type CommittedWork, gradedFiles, isBegun, lastOnTime, workAt } from './committed-work';
import { type Branch, type Commit, Repository } from './repository';

export interface Dating {
  readonly rubric: Rubric;
  readonly extension?: number;
  /** Set if the times file dates this student's work. A commit's own date then counts for nothing. */
  readonly hasTimes: boolean;
}

/** @param folder The attempt that is the student's folder as it stands. It stays as it is if that is no repository. */
export async function attemptsInRepository(folder: Attempt, dating: Dating): Promise<Attempt[]> {
  const [found] = folder.entries
    .filter(({ gitFolder }) => gitFolder)
    .sort((a, b) => a.path.length - b.path.length);
  if (!found?.gitFolder) return [folder];
  if (!statSync(found.gitFolder).isDirectory()) {
    return [
      undated(
        folder,
        dating,
        "The repository's history is kept elsewhere, as a submodule's is. The files in its folder were graded, and have no time.",
      ),
    ];
  }
  try {
    return await attemptsIn(new Repository(found.gitFolder), folder, dating);
  } catch (error) {
    const cause = causeOf(error)
      .replaceAll(found.gitFolder, '.git')
      .replace(/^An internal error[^]*Error Message: /, '')
      .split('\n')[0];
    return [
      undated(
        folder,
        dating,
        `The repository is damaged (${cause}). The files in its folder were graded, and have no time.`,
      ),
    ];
  }
}

async function attemptsIn(repository: Repository, folder: Attempt, dating: Dating): Promise<Attempt[]> {
  const { rubric, extension, hasTimes } = dating;
  const head = await repository.checkedOut();
  const own = head && (await workAt(repository, head.tip, rubric));
  const inFolder = await gradedFiles(folder.entries, rubric);
  const isUncommitted = inFolder.length > 0 && hashOfFiles(inFolder) !== hashOfFiles(own?.files ?? []);

  const others: (Branch & { work: CommittedWork })[] = [];
  for (const branch of await repository.branches()) {
    const isSeen = [head, ...others].some((each) => each?.tip.id === branch.tip.id);
    if (!isSeen) others.push({ ...branch, work: await workAt(repository, branch.tip, rubric) });
  }
  const [other] = others
    .filter(({ work }) => work.isBegun && hashOfFiles(work.files) !== hashOfFiles(own?.files ?? []))
    .sort((a, b) => b.work.commit.time - a.work.commit.time) as ((typeof others)[number] | undefined)[];
  const isElsewhere = other && !own?.isBegun && !(own && isBegun(inFolder, rubric));
  const branch = isElsewhere ? other : head && own && { ...head, work: own };
  if (!branch) {
    return [
      undated(
        folder,
        dating,
        'Nothing has been committed. The files in the folder were graded, and have no time.',
      ),
    ];
  }

  const doubts = [
    isElsewhere &&
      `The checked-out files are only the starter, so the work on the branch ${other.name} was graded.`,
    !isElsewhere &&
      other &&
      other.work.commit.time > branch.work.commit.time &&
      `The branch ${other.name} has newer work, in commit ${shortId(other.work.commit)}, which was not graded.`,
  ].flatMap((message): Note[] => (message ? [{ message, doubtful: true }] : []));
  const isOnTime = (time: number): boolean => isOnTimeAt(time, extension, rubric);

  const attemptFor = async ({ entries, commit }: CommittedWork): Promise<Attempt> => {
    const named = {
      message: `Commit ${shortId(commit)} on ${branch.name} was graded. It is dated ${timeAsText(commit.time, rubric.timezone)}.`,
    };
    const mayBeOlder = !hasTimes && !isOnTime(commit.time) && (await repository.endsAt(commit));
    const cut = {
      message:
        'The clone has no history before that commit, so the work may be older. Fetch the whole history, or give its time.',
      doubtful: true as const,
    };
    const timing = mayBeOlder ? { late: true } : { submittedAt: localTime(commit.time, rubric.timezone) };
    return {
      entries,
      input: folder.input,
      ...timing,
      commit: commit.id,
      notes: [...folder.notes, named, ...doubts, ...(mayBeOlder ? [cut] : [])],
    };
  };

  const onTime =
    !hasTimes && !isOnTime(branch.work.commit.time)
      ? await lastOnTime(repository, branch.work.commit, isOnTime, rubric)
      : undefined;
  const committed = await Promise.all([...(onTime ? [onTime] : []), branch.work].map(attemptFor));
  if (!isUncommitted || isElsewhere) return committed;
  const latest = undated(
    { ...folder, notes: [...folder.notes, ...doubts] },
    dating,
    `The files in the folder were graded. They differ from the last commit, ${shortId(branch.tip)}, and so have no time.`,
  );
  return hasTimes || !branch.work.isBegun ? [latest] : [...committed, latest];
}

/** Once the deadline has passed, work with no time is late by an unknown time, if at all. */
function undated(folder: Attempt, { rubric, extension }: Dating, message: string): Attempt {
  const due = extension ?? rubric.due;
  return {
    ...folder,
    late: (due !== undefined && due < Date.now()) || undefined,
    notes: [...folder.notes, { message, doubtful: true }],
  };
}

function shortId({ id }: Commit): string {
  return id.slice(0, 7);
}
