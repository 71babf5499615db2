// Judges a program again with a mistake mended, so that the mistake hides nothing that is right.
import type { Assignment } from '../../spec/assignment/assignment';
import { couldRegain, hiddenBy, withMend } from '../../spec/charge/mend';
import type { Verdicts } from '../../spec/charge/verdict';
import { samePlace } from '../../spec/observe/outline';
import { repaired } from '../compile/advice/advice';
import { compile, type Compilation } from '../compile/compile';
import { link } from '../compile/script';
import type { SourceFile } from '../intake/submission';
import { describeEdit, withEdit } from '../mend/candidates';
import type { Mend } from '../score/result';
import type { JudgingSettings } from '../score/rubric';
import { withoutDemonstrations } from './demonstrations';
import { examine } from './examine';

const MOST_EDITS = 2;
/** A syntax error hides the type errors behind it, so the compiler's advice may have to be followed more than once. */
const MOST_REPAIRS = 3;

export interface Assessment {
  readonly verdicts: Verdicts;
  readonly mends: readonly Mend[];
}

export async function assess(
  assignment: Assignment,
  files: readonly SourceFile[],
  compilation: Compilation,
  { seed, mend }: JudgingSettings,
): Promise<Assessment> {
  const repair = mend && compilation.advice.length > 0 ? repairOf(assignment, files, compilation) : undefined;
  const asHandedIn = await withEdits(assignment, compilation, seed, mend && !repair ? MOST_EDITS : 0);
  const { verdicts } = asHandedIn;
  const isHiding =
    ['compiles', 'signatures'].some((id) => hiddenBy(id, verdicts).length > 0) ||
    [...verdicts.keys()].some((id) => couldRegain('compiles', id, verdicts));
  if (!repair || !isHiding || verdicts.get('compiles')?.status !== 'fail') return asHandedIn;
  const compiling = await withoutDemonstrations(assignment, repair.compilation);
  const after = await withEdits(assignment, compiling, seed, MOST_EDITS);
  const joined = withMend(verdicts, { root: 'compiles', verdicts: after.verdicts });
  return joined
    ? {
        verdicts: joined.verdicts,
        mends: [...repair.mends, ...after.mends],
      }
    : asHandedIn;
}

/** Follows the advice on the compiler's errors. */
function repairOf(
  assignment: Assignment,
  handedIn: readonly SourceFile[],
  original: Compilation,
): { compilation: Compilation; mends: Mend[] } | undefined {
  let [files, compilation] = [handedIn, original];
  for (
    let round = 0;
    round < MOST_REPAIRS && compilation.advice.some(({ changes }) => changes.length > 0);
    round++
  ) {
    files = repaired(files, compilation.advice);
    compilation = compile(assignment, files);
  }
  const mends = files.flatMap(({ name, text }, index) => {
    const before = handedIn[index].text.split('\n');
    return text.split('\n').flatMap((line, number) =>
      line === before[number]
        ? []
        : [
            {
              criterion: 'compiles',
              file: name,
              line: number + 1,
              edit: `\`${before[number].trim()}\` → \`${line.trim()}\``,
            },
          ],
    );
  });
  return mends.length > 0 ? { compilation, mends } : undefined;
}

async function withEdits(
  assignment: Assignment,
  compilation: Compilation,
  seed: number,
  editsLeft: number,
): Promise<Assessment> {
  const { verdicts, mend } = await examine(assignment, compilation, seed, editsLeft > 0);
  if (!mend) return { verdicts, mends: [] };
  const { root, candidate, share } = mend;
  const { script, place, statement } = candidate;
  const edited = {
    ...compilation,
    ...link(compilation.scripts.map((each) => (each === script ? withEdit(assignment, candidate) : each))),
  };
  const assignmentsInConditions = compilation.outline.assignmentsInConditions.filter(
    (each) => !samePlace(each, place),
  );
  const after = await withEdits(
    assignment,
    { ...edited, outline: { ...edited.outline, assignmentsInConditions } },
    seed,
    editsLeft - 1,
  );
  const joined = withMend(verdicts, { root, statement, verdicts: after.verdicts, isPartial: share < 1 });
  if (!joined) return { verdicts, mends: [] };
  return {
    verdicts: joined.verdicts,
    mends: [
      { criterion: joined.own, file: place.file, line: place.line, edit: describeEdit(candidate) },
      ...after.mends,
    ],
  };
}
