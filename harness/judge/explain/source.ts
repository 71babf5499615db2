// The criteria that the compiler and the syntax tree decide.
import { distance } from 'fastest-levenshtein';
import { type Assignment, type Criterion, isInJavaScript } from '../../assignment/assignment';
import { isJavaScript } from '../../files/names';
import { allOf, counted, plural, sentences } from '../../words';
import type { Advice } from '../compile/advice/advice-record';
import type { Compilation } from '../compile/compile';
import {
  classNamed,
  type FunctionOutline,
  instanceVariables,
  linesIn,
  type Outline,
  type Place,
  type Pointer,
  type Problem,
  samePlace,
} from '../compile/places';
import { type Signature, starterOf } from '../compile/signatures';
import { distinctPointers, WHOLE_CLASS } from '../locate/pointers';
import type { Verdict } from '../verdict';
import type { Work } from '../work';

type Source = Pick<Compilation, 'problems' | 'brokenSignatures'>;

const [MOST_PROBLEMS_SHOWN, MOST_ON_A_LINE] = [3, 6];
/** The compiler's words for a member that is absent, hidden or of the wrong type. */
const ABOUT_A_MEMBER =
  /is missing|does not exist|is private|is protected|same property in base type|Types of property/;

/** Gives nothing for a criterion of another kind. */
export function verdictOnSource({ kind }: Criterion, work: Work): Verdict | undefined {
  const judge = { compiles: compileErrors, signatures: brokenSignatures, 'private-fields': openFields }[
    kind as string
  ];
  const failure = judge?.(work);
  if (failure) return { status: 'fail', ...failure };
  const hasErrors = kind === 'compiles' && work.compilation.problems.length > 0;
  const message = 'The compiler complains only of a wrong signature, which is charged there.';
  return judge && { status: 'pass', ...(hasErrors && { message, isExcused: true }) };
}

type Found = Partial<Verdict> | undefined;

function mentionsSignature({ brokenSignatures: broken }: Source, { kind, text }: Problem): boolean {
  return broken.some(({ name, owner }) => {
    const mentioned = owner ? new RegExp(`'${name}'|: (\\w+, )*${name}\\b`) : new RegExp(`\\b${name}\\b`);
    return name !== 'constructor' && kind === (owner ? 'type' : 'import') && mentioned.test(text);
  });
}

/** Whether the compiler complains only because of a wrong signature. */
function comesFromSignature(source: Source, problem: Problem): boolean {
  return (
    mentionsSignature(source, problem) && (problem.kind === 'import' || ABOUT_A_MEMBER.test(problem.text))
  );
}

/** The criterion whose error in the source is the real cause of a failure, if one is. */
export function sourceErrorBehind(
  source: Source,
  id: string,
  { crash, diagnosis, run }: Partial<Verdict>,
): 'compiles' | 'signatures' | undefined {
  const has = (kind: Problem['kind']): boolean => source.problems.some((problem) => problem.kind === kind);
  // After a syntax error, what runs is the compiler's guess at what was meant.
  if (has('syntax') && (crash || !diagnosis) && (!run || crash || run.criterion.isAllOrNothing)) {
    return 'compiles';
  }
  if (has('missing') && (crash || id === 'signatures')) return 'compiles';
  if (
    id === 'signatures' &&
    source.problems.some((each) => mentionsSignature(source, each) && !comesFromSignature(source, each))
  ) {
    return 'compiles';
  }

  const isCause = (problem: Problem): boolean =>
    samePlace(problem, crash?.place) || problem.kind === 'import';
  const problem = crash?.kind === 'threw' ? source.problems.find(isCause) : undefined;
  if (problem) return comesFromSignature(source, problem) ? 'signatures' : 'compiles';
  if (crash?.isInLoading && source.problems.length > 0) return 'compiles';
  // A call through an interface compiles, though the class has the method under another name.
  const callsMissing =
    /not a (function|constructor)/.test(crash?.text ?? '') && source.brokenSignatures.length > 0;
  return crash?.kind === 'missing' || callsMissing ? 'signatures' : undefined;
}

/** Gives the advice first, where there is some, and the compiler's own words for the other lines. */
function compileErrors({ compilation, settings: { assignment, criteria } }: Work): Found {
  const chargesSignatures = criteria.some(({ kind, isFree }) => kind === 'signatures' && !isFree);
  const hidden = compilation.problems.filter(
    (problem) => chargesSignatures && comesFromSignature(compilation, problem),
  );
  const problems = compilation.problems.filter((problem) => !hidden.includes(problem));
  const absent = problems.filter(({ kind }) => kind === 'missing');
  if (absent.length > 0) return { message: absent.map(({ text }) => text).join('\n') };
  if (problems.length === 0) return otherLanguage(assignment, compilation);

  // Advice that only adds a hint to the compiler's words does not put its error ahead of the others.
  const isOnlyHint = ({ changes, message }: Advice): boolean =>
    changes.length === 0 && compilation.problems.some(({ text }) => text === message);
  const advice = compilation.advice.filter(
    (each) =>
      each.changes.length > 0 || (!isOnlyHint(each) && !hidden.some((problem) => samePlace(problem, each))),
  );
  // After its first syntax error in a file the compiler is guessing, and its later ones would only mislead.
  const isGuess = ({ kind, file, line }: Problem): boolean =>
    kind === 'syntax' &&
    (advice.some((each) => each.file === file) ||
      problems.some((each) => each.file === file && each.line < line));
  const all = [
    ...advice,
    ...problems
      .filter((each) => !isGuess(each))
      .map(({ file, line, text }) => ({ file, line, message: text })),
  ];
  const lines = all.filter((one, index) => all.findIndex((other) => samePlace(one, other)) === index);
  const shown = lines
    .filter((one, index) => lines.findIndex(({ message }) => message === one.message) === index)
    .slice(0, MOST_PROBLEMS_SHOWN);
  const hinted = advice.at(0) ?? compilation.advice.find((each) => samePlace(each, shown[0]));
  const left =
    problems[0].kind === 'syntax' ? 'other lines too' : counted(lines.length - shown.length, 'more line');
  const more = lines.length > shown.length ? [`There are errors on ${left}.`] : [];
  return {
    message: [
      ...shown.map((each) => `${each.file}, line ${each.line}: ${withItsLike(each, problems)}`),
      ...more,
    ].join('\n'),
    hint: hinted
      ? (shown.length > 1 ? `For line ${hinted.line}: ` : '') + hinted.hint
      : lines.length > 1
        ? 'Fix the first one first: the others often follow from it.'
        : undefined,
    places: shown.map(({ file, line }) => ({
      file,
      line,
      note: problems.some((each) => samePlace(each, { file, line }))
        ? 'The compiler complains of this line.'
        : 'The compiler complains of another line, but the cause is likely to be near this one.',
    })),
  };
}

/** An error in the compiler's words, with the others of its kind on its line, as for each of several parameters. */
function withItsLike(
  { message, ...place }: Place & { message: string },
  problems: readonly Problem[],
): string {
  const onLine = problems.filter((each) => samePlace(each, place));
  const own = onLine.find(({ text }) => text === message);
  const texts = onLine
    .filter(({ code }) => own?.kind === 'type' && code === own.code)
    .map(({ text }) => text);
  return [...new Set([message, ...texts])].slice(0, MOST_ON_A_LINE).join(' ');
}

function otherLanguage(assignment: Assignment, { files }: Compilation): Found {
  const names = files.map(({ name }) => name).filter(isJavaScript);
  if (names.length === 0 || isInJavaScript(assignment)) return undefined;
  return {
    message: `${allOf(names)} ${names.length > 1 ? 'are' : 'is'} JavaScript, and the assignment asks for TypeScript. The rest was graded all the same.`,
    hint: 'Hand in the .ts files that you wrote, and not what the compiler made of them.',
    places: [{ file: names[0], line: 1, note: 'This is about the whole file, and not about one line.' }],
  };
}

function brokenSignatures({ compilation, settings: { assignment } }: Work): Found {
  const { brokenSignatures: broken, outline } = compilation;
  if (broken.length === 0) return undefined;
  const places = linesThatDiffer(assignment, compilation, broken);
  const isOnlyUnexported = ({ name, isExport }: Signature): boolean =>
    isExport === true && [...outline.classes, ...outline.functions].some((each) => each.name === name);
  if (broken.every(isOnlyUnexported)) {
    return {
      message: `You have written ${allOf(broken.map(({ name }) => name))}, but other files cannot import ${broken.length === 1 ? 'it' : 'them'} as the assignment asks.`,
      hint: 'Compare how the starter exports each name with how you do. If you change that, change your imports to fit.',
      places: distinctPointers(
        places.map((place) => ({
          ...(defaultExportOf(compilation, place) ?? place),
          note: 'This is not exported as it is in the starter.',
        })),
      ),
    };
  }
  return {
    message: `The assignment asks for ${allOf(broken.map(({ wanted }) => wanted))}.`,
    hint: sentences(
      'Compare your code with the handout, letter for letter. Other code relies on these exact names and types. If you change a name, change it where you call it too.',
      compilation.problems.some((each) => comesFromSignature(compilation, each)) &&
        'The compiler complains of this difference too, which costs you no more points.',
    ),
    places: distinctPointers(places),
  };
}

export function linesThatDiffer(
  assignment: Assignment,
  { outline, scripts }: Compilation,
  broken: readonly Signature[],
): Pointer[] {
  const known = [
    'toString',
    'constructor',
    ...starterOf(assignment).usages.flatMap(({ signatures }) => signatures.map(({ name }) => name)),
  ];
  const code = scripts.map(({ javaScript }) => javaScript.replace(/^exports\..*/gm, '')).join();
  const strays = outline.functions.filter(
    ({ name }) => !known.includes(name) && code.split(/[^\w#$]/).filter((word) => word === name).length === 1,
  );
  return broken
    .flatMap((signature) => declarationsOf(signature, outline, known, strays))
    .map((place) => ({ ...place, note: 'This differs from what the assignment asks for.' }));
}

/** The line that makes a declaration its file's default export, if that is not the declaration's own. */
function defaultExportOf(
  { files }: Compilation,
  { file, name }: Place & { name?: string },
): Place | undefined {
  const line =
    linesIn(files, file).findIndex((text) => text.trim().replace(';', '') === `export default ${name}`) + 1;
  return line > 0 ? { file, line } : undefined;
}

/** What is not there may be under a name that is nearly the same, or be the one function that nothing asks for or calls. */
function declarationsOf(
  { name, owner }: Signature,
  { classes, functions }: Outline,
  known: readonly string[],
  strays: readonly FunctionOutline[],
): Place[] {
  const declarations = [...(owner ? [] : classes), ...functions.filter((each) => each.owner === owner)];
  const [nearest] = declarations
    .filter(
      (each) =>
        each.name === name || !known.includes(each.name) || (name === 'constructor' && each.name === owner),
    )
    .filter(
      (each) =>
        distance(each.name, name) <= 2 ||
        (name === 'constructor'
          ? each.name === owner
          : each.name.slice(0, 3).toLowerCase() === name.slice(0, 3).toLowerCase()),
    )
    .sort((a, b) => distance(a.name, name) - distance(b.name, name));
  const [stray, ...more] = strays.filter((each) => each.owner === owner);
  const found = nearest ?? (more.length === 0 ? stray : undefined);
  return found ? [found] : classes.filter((each) => each.name === owner);
}

/** It is about the classes that the starter exports. */
function openFields({ compilation: { outline }, settings: { assignment } }: Work): Found {
  const { usages, protectedFields } = starterOf(assignment);
  const signatures = usages.flatMap((each) => each.signatures);
  const classes = signatures.flatMap(({ name, owner }) => (owner ? [] : (classNamed(outline, name) ?? [])));
  if (!classes.some(({ fields }) => fields.some(({ holds: kind }) => kind !== 'function'))) {
    return {
      diagnosis: 'not-implemented',
      isUnwritten: true,
      message: `${classes[0]?.name ?? 'Your class'} has no fields yet.`,
      hint: 'Begin with a private field for something that the object must remember, and a method that gives it out.',
      places: classes.slice(0, 1).map(({ file, line }) => ({ file, line, note: WHOLE_CLASS })),
    };
  }
  // A field that the starter makes public is one of the signatures, and one that it makes protected may stay so.
  const open = classes.flatMap((each) =>
    instanceVariables(each).filter(
      ({ name, access }) =>
        access !== 'private' &&
        !(access === 'protected' && protectedFields.includes(name)) &&
        !signatures.some((other) => other.name === name && other.owner === each.name),
    ),
  );
  if (open.length === 0) return undefined;
  const names = [...new Set(open.map(({ name }) => name))];
  const hint = isJavaScript(open[0].file)
    ? 'In JavaScript, a field is private only if its name begins with #. If another class needs something of it, its own class can offer a method for that.'
    : open.some(({ access }) => access === 'protected')
      ? 'A protected field is still open to subclasses. Make it private.'
      : 'A field is public unless it is marked private. If another class needs something of it, its own class can offer a method for that.';
  return {
    message: `The ${plural(names.length, 'field')} ${allOf(names)} ${names.length === 1 ? 'is' : 'are'} not private.`,
    hint,
    places: distinctPointers(open.map((place) => ({ ...place, note: `This field is ${place.access}.` }))),
  };
}
