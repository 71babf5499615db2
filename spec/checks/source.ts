import type { Exam } from '../exam';
import { isWithin, samePlace, type Problem, type Subject } from '../subject';
import { fail, type Verdict } from '../verdict';
import { allOf, counted } from '../words';
import { explainCrash } from './crashes';

const MOST_PROBLEMS_SHOWN = 5;

/** The compiler's words for a member that is absent, hidden or of the wrong type. */
const ABOUT_A_MEMBER = /is missing|does not exist|is private|is protected|same property in base type/;

function mentionsSignature({ brokenSignatures }: Subject, { kind, text }: Problem): boolean {
  return brokenSignatures.some(({ name }) => {
    const isClass = /^[A-Z]/.test(name);
    const mentioned = isClass ? new RegExp(`\\b${name}\\b`) : new RegExp(`'${name}'|: (\\w+, )*${name}\\b`);
    return name !== 'constructor' && kind === (isClass ? 'import' : 'type') && mentioned.test(text);
  });
}

/** Whether the compiler complains only because of a wrong signature, which is charged to `signatures`. */
function comesFromSignature(subject: Subject, problem: Problem): boolean {
  return (
    mentionsSignature(subject, problem) && (problem.kind === 'import' || ABOUT_A_MEMBER.test(problem.text))
  );
}

/** What a beginner most likely did, by the compiler's words for it. */
const HINTS: readonly [RegExp, string][] = [
  [
    /'}' expected|Declaration or statement expected|A constructor, method, accessor, or property was expected/,
    'A { or a } is probably missing or extra, some way above the first of these lines. Formatting the file in your editor shows where.',
  ],
  [/Duplicate identifier/, 'Two things have the same name. A field and a method cannot share one.'],
  [
    /possibly '(undefined|null)'|'(undefined|null)' is not assignable/,
    'That value may be missing. Test for that first, or give it a default.',
  ],
  [/Cannot find name '[A-Z]/, 'Check the spelling, and that the file imports it.'],
];

export function expectToCompile({ subject }: Exam): void {
  const problems = subject.problems.filter((problem) => !comesFromSignature(subject, problem));
  if (problems.length === 0) return;
  const lines = problems.filter(
    (problem, index) => problems.findIndex((other) => samePlace(problem, other)) === index,
  );
  const shown = lines.slice(0, MOST_PROBLEMS_SHOWN);
  const [, hint] = HINTS.find(([words]) => problems.some(({ text }) => words.test(text))) ?? [];
  const listed = shown.map(({ kind, file, line, text }) =>
    kind === 'missing' ? text : `${file}, line ${line}: ${text}`,
  );
  const more =
    lines.length > shown.length
      ? [`There are errors on ${counted(lines.length - shown.length, 'more line')}.`]
      : [];
  fail({
    message: [...listed, ...more].join('\n'),
    hint:
      hint ?? (lines.length > 1 ? 'Mend the first one first: the others often follow from it.' : undefined),
    places: shown.filter(({ kind }) => kind !== 'missing'),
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
    message: `The assignment asks for ${allOf(broken.map(({ wanted }) => wanted))}.`,
    hint: 'Compare your code with the handout, letter for letter. Other code relies on these exact names and types.',
    places,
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
  if (subject.problems.some(({ kind }) => kind === 'missing') && (crash || criterion === 'signatures')) {
    return 'compiles';
  }
  const breaksSignature = (problem: Problem): boolean =>
    mentionsSignature(subject, problem) && !comesFromSignature(subject, problem);
  if (criterion === 'signatures' && subject.problems.some(breaksSignature)) return 'compiles';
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
