// Judges a program and, if it does not compile, judges again with a repair whatever that has hidden.
import type { SourceFile } from '../files/submission';
import { sentences } from '../words';
import type { Advisor } from './advisor';
import { withOwnMistakes } from './behind-repairs';
import { functionAt, type FunctionOutline, isWithin, samePlace } from './compile/places';
import { examine } from './examine';
import { distinctPointers } from './locate/pointers';
import { withNamesRepaired } from './misnamed';
import { type Assessment, MOST_REPAIRS, withRepairs } from './mistakes';
import { withCredit } from './repair/credit';
import { repairedSource, type SourceRepair } from './repair/source-repair';
import { holds, statementsRunIn, type Verdict } from './verdict';
import { Work } from './work';

export async function assess(
  work: Work,
  files: readonly SourceFile[],
  advisor?: Advisor,
): Promise<Pick<Assessment, 'verdicts' | 'mends'>> {
  const assessment = await withSourceRepaired(work, files, advisor);
  return { verdicts: await withOwnMistakes(assessment, advisor), mends: assessment.mends };
}

async function withSourceRepaired(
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
  if (!repair) return withNamesRepaired(work, verdicts, advisor, MOST_REPAIRS);

  const repaired = new Work(settings, repair.compilation);
  const again = await examine(
    repaired,
    settings.criteria.filter(({ isAsHandedIn }) => !isAsHandedIn),
    advisor,
  );
  const after = await withNamesRepaired(repaired, again, advisor, MOST_REPAIRS - 1);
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
      ...[...joined, ...located].map(([id, verdict]) => [id, atBrokenLine(verdict, repair)] as const),
      ['compiles', withBrokenLines(joined.get('compiles') as Verdict, repair)],
    ]),
    mends: [...repair.mends, ...after.mends],
    last: after.last,
  };
}

/**
 * A method that does not parse was run with a stub of ours for its body, or without its half-typed line. Either way, a
 * failure in it is put down to that line.
 */
function atBrokenLine(
  verdict: Verdict,
  { mends, brokenLines, compilation: { outline } }: SourceRepair,
): Verdict {
  const { status, crash, isLocated, isUnwritten, places = [], run, failure } = verdict;
  if (status !== 'fail') return verdict;
  const stub = crash?.kind === 'stub' ? mends.find((each) => samePlace(each, crash.place)) : undefined;
  if (stub) {
    const broken = brokenLines.find(({ file, line }) => file === stub.file && line >= stub.line);
    return {
      ...verdict,
      message: 'This cannot be run until the line that does not compile is finished.',
      hint: undefined,
      isUnwritten: true,
      repairedFor: undefined,
      places: [
        {
          file: stub.file,
          line: (broken ?? stub).line,
          note: `${broken ? 'This line' : 'A line in here'} is not finished.`,
        },
      ],
    };
  }
  const method = functionAt(outline, places[0]);
  const ran = [...statementsRunIn(failure)];
  const isBareAndCalled = (own: FunctionOutline | undefined): boolean =>
    own !== undefined && own.statementCount <= 1 && ran.some(({ text }) => text.includes(`.${own.name}(`));
  const broken = brokenLines.find(
    (each) => (method && isWithin(each, method)) || isBareAndCalled(functionAt(outline, each)),
  );
  if (!run || !broken || isLocated || isUnwritten) return verdict;
  return {
    ...verdict,
    repairedFor: undefined,
    evidence: { ...verdict.evidence, code: undefined },
    places: [{ ...broken, note: 'This line is not finished, so the method was run without it.' }],
  };
}

/** The compiler notices a half-typed line only at the next word, which may be on a line that is right. */
function withBrokenLines(verdict: Verdict, { brokenLines, laterErrors }: SourceRepair): Verdict {
  const own = brokenLines.map((place) => ({
    ...place,
    note: 'This line keeps the compiler from going on. Is it finished?',
  }));
  const later = laterErrors.map((advice) => ({
    ...advice,
    note: sentences('There is another error here.', advice.message || advice.hint),
  }));
  return { ...verdict, places: distinctPointers([...own, ...(verdict.places ?? []), ...later]) };
}
