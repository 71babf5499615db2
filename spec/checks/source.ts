import type { Exam } from '../exam';
import { listOf } from '../life/words';
import { isWithin, samePlace, type Problem, type Subject } from '../subject';
import { fail, type Verdict } from '../verdict';
import { explainCrash } from './crashes';

const MOST_PROBLEMS_SHOWN = 5;

/** Whether the compiler complains only because of a wrong signature, which is charged to `signatures`. */
function comesFromSignature({ brokenSignatures }: Subject, { kind, text }: Problem): boolean {
  return brokenSignatures.some(({ name }) => {
    const isClass = /^[A-Z]/.test(name);
    const mentioned = isClass ? new RegExp(`\\b${name}\\b`) : new RegExp(`'${name}'|: (\\w+, )*${name}\\b`);
    return name !== 'constructor' && kind === (isClass ? 'import' : 'type') && mentioned.test(text);
  });
}

export function expectToCompile({ subject }: Exam): void {
  const problems = subject.problems.filter((problem) => !comesFromSignature(subject, problem));
  if (problems.length === 0) return;
  const shown = problems.slice(0, MOST_PROBLEMS_SHOWN);
  const more = problems.length - shown.length;
  fail({
    message: [
      ...shown.map(({ kind, file, line, text }) =>
        kind === 'missing' ? text : `${file}, line ${line}: ${text}`,
      ),
      ...(more > 0 ? [`There are ${more} more.`] : []),
    ].join('\n'),
    hint: problems.length > 1 ? 'Mend the first one first: the others often follow from it.' : undefined,
    places: shown.filter(({ kind }) => kind !== 'missing').map(({ file, line }) => ({ file, line })),
  });
}

export function expectSignatures({ subject }: Exam): void {
  const { crash } = subject.run([], 0);
  if (crash) fail({ ...explainCrash(crash), crash, places: crash.place && [crash.place] });
  const broken = subject.brokenSignatures;
  if (broken.length === 0) return;
  const declarations = subject.outline.classes.flatMap((each) => [each, ...each.methods]);
  const places = declarations.filter(({ name }) => broken.some((signature) => signature.name === name));
  fail({
    message: `The assignment asks for ${listOf(
      broken.map(({ wanted }) => wanted),
      'and',
    )}.`,
    hint: 'Compare your code with the handout, letter for letter. Other code relies on these exact names and types.',
    places: places.map(({ file, line }) => ({ file, line })),
  });
}

/** The criterion whose compiler error is the real cause of a failure, if one is. */
export function blockingProblem(
  subject: Subject,
  criterion: string,
  { crash, diagnosis }: Verdict,
): string | undefined {
  // After a syntax error, what runs is the compiler's guess at what was meant.
  if (subject.problems.some(({ kind }) => kind === 'syntax') && (crash || !diagnosis)) return 'compiles';
  if (subject.problems.some(({ kind }) => kind === 'missing') && (crash || criterion === 'signatures'))
    return 'compiles';
  const isCause = (problem: Problem): boolean =>
    samePlace(problem, crash?.place) || (problem.kind === 'import' && crash?.kind === 'threw');
  const problem = crash?.kind === 'threw' ? subject.problems.find(isCause) : undefined;
  return problem && (comesFromSignature(subject, problem) ? 'signatures' : 'compiles');
}

/** Says which method it is that has not been written. */
export function namingStub({ outline }: Subject, verdict: Verdict): Verdict {
  const { kind, place } = verdict.crash ?? {};
  if (kind !== 'stub' || !place) return verdict;
  const owner = outline.classes.find((each) => isWithin(place, each));
  const method = owner?.methods.find((each) => isWithin(place, each));
  if (!owner || !method) return verdict;
  const name =
    method.name === 'constructor' ? `The constructor of ${owner.name}` : `${method.name}() in ${owner.name}`;
  return { ...verdict, message: `${name} is not written yet.` };
}
