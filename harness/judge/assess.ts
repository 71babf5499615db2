// Judges a program and, if it does not compile, judges again with a repair whatever that has hidden.
import type { SourceFile } from '../files/submission';
import type { Advisor } from './advisor';
import { functionAt, isWithin, samePlace } from './compile/places';
import { examine } from './examine';
import { distinctPointers } from './locate/pointers';
import { type Assessment, MOST_REPAIRS, withRepairs } from './mistakes';
import { withCredit } from './repair/credit';
import { repairedSource, type SourceRepair } from './repair/source-repair';
import { holds, type Verdict } from './verdict';
import { Work } from './work';

export async function assess(
  work: Work,
  files: readonly SourceFile[],
  advisor?: Advisor,
): Promise<Assessment> {
  const { settings, compilation } = work;
  const verdicts = await examine(work, settings.criteria, advisor);
  const isCharged = settings.criteria.some(({ kind, isFree }) => kind === 'compiles' && !isFree);
  const mayHide = settings.criteria.some(
    ({ id, kind, isAsHandedIn }) =>
      kind !== 'compiles' && !isAsHandedIn && verdicts.has(id) && !holds(verdicts.get(id)),
  );
  const repair =
    settings.mend && isCharged && mayHide && verdicts.get('compiles')?.status === 'fail'
      ? await repairedSource(settings, files, compilation)
      : undefined;
  if (!repair) return withRepairs(work, verdicts, advisor, MOST_REPAIRS);

  const repaired = new Work(settings, repair.compilation);
  const again = await examine(
    repaired,
    settings.criteria.filter(({ isAsHandedIn }) => !isAsHandedIn),
    advisor,
  );
  const after = await withRepairs(repaired, again, advisor, MOST_REPAIRS - 1);
  const joined = withCredit(settings, verdicts, {
    root: 'compiles',
    owner: 'compiles',
    verdicts: after.verdicts,
  });
  if (!joined) return withRepairs(work, verdicts, advisor, 0);
  // What is judged as handed in may have a mistake of its own, which still needs its line.
  const { verdicts: located } = await withRepairs(
    work,
    new Map([...joined].filter(([id, each]) => each === verdicts.get(id))),
    advisor,
    0,
  );
  return {
    verdicts: new Map([
      ...[...joined, ...located].map(
        ([id, verdict]) => [id, atBrokenLine(withoutOurStub(verdict, repair), repair)] as const,
      ),
      ['compiles', withBrokenLines(joined.get('compiles') as Verdict, repair)],
    ]),
    mends: [...repair.mends, ...after.mends],
  };
}

/** A repair may have put a stub in the place of a method that does not parse. The student has not written that stub. */
function withoutOurStub(verdict: Verdict, { mends, brokenLines }: SourceRepair): Verdict {
  const { kind, place } = verdict.crash ?? {};
  if (
    kind !== 'stub' ||
    !place ||
    verdict.status !== 'fail' ||
    !mends.some((each) => samePlace(each, place))
  ) {
    return verdict;
  }
  const broken = brokenLines.find(({ file, line }) => file === place.file && line >= place.line);
  const places = [
    broken
      ? { ...broken, note: 'This line is not finished.' }
      : { ...place, note: 'A line in here is not finished.' },
  ];
  return {
    ...verdict,
    message: 'This cannot be run until the line that does not compile is finished.',
    hint: undefined,
    isUnwritten: true,
    repairedFor: undefined,
    places,
  };
}

/** A method that fails without its half-typed line most likely lacks what that line was to do. */
function atBrokenLine(verdict: Verdict, { brokenLines, compilation: { outline } }: SourceRepair): Verdict {
  const { status, isLocated, isUnwritten, places = [], run } = verdict;
  const method = functionAt(outline, places[0]);
  const broken = brokenLines.find((each) => method && isWithin(each, method));
  return status === 'fail' && run && broken && !isLocated && !isUnwritten
    ? {
        ...verdict,
        repairedFor: undefined,
        evidence: { ...verdict.evidence, code: undefined },
        places: [{ ...broken, note: 'This line is not finished, so the method was run without it.' }],
      }
    : verdict;
}

/** The compiler notices a half-typed line only at the next word, which may be on a line that is right. */
function withBrokenLines(verdict: Verdict, { brokenLines }: SourceRepair): Verdict {
  const own = brokenLines.map((place) => ({
    ...place,
    note: 'Without this line, the compiler gets further. Is it finished?',
  }));
  return { ...verdict, places: distinctPointers([...own, ...(verdict.places ?? [])]) };
}
