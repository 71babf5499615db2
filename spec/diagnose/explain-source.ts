import { samePlace, type Outline, type Place } from '../observe/outline';
import { compileErrors, fieldsOf, hasAnyField } from '../observe/source';
import type { Signature } from '../observe/subject';
import { allOf, counted, plural } from '../words';
import { findingOf } from './evidence';
import type { Explain } from './finding';

const MOST_PROBLEMS_SHOWN = 3;

/** Gives the advice first, where there is some, and the compiler's own words for the other lines. */
export const explainCompileErrors: Explain = (submission) => {
  const problems = compileErrors(submission);
  const absent = problems.filter(({ kind }) => kind === 'missing');
  if (absent.length > 0) return { message: absent.map(({ text }) => text).join('\n') };
  const hidden = submission.subject.problems.filter((problem) => !problems.includes(problem));
  const advice = submission.subject.advice.filter(
    (each) => !hidden.some((problem) => samePlace(problem, each)),
  );
  // Errors that follow from a syntax error which has been explained would only mislead.
  const unexplained = problems.filter(
    ({ kind, file }) => kind !== 'syntax' || !advice.some((each) => each.file === file),
  );
  const all = [...advice, ...unexplained.map(({ file, line, text }) => ({ file, line, message: text }))];
  const lines = all.filter((one, index) => all.findIndex((other) => samePlace(one, other)) === index);
  const shown = lines
    .filter((one, index) => lines.findIndex(({ message }) => message === one.message) === index)
    .slice(0, MOST_PROBLEMS_SHOWN);
  const more =
    lines.length > shown.length
      ? [`There are errors on ${counted(lines.length - shown.length, 'more line')}.`]
      : [];
  return {
    message: [...shown.map(({ file, line, message }) => `${file}, line ${line}: ${message}`), ...more].join(
      '\n',
    ),
    hint:
      advice.at(0)?.hint ??
      (lines.length > 1 ? 'Mend the first one first: the others often follow from it.' : undefined),
    places: shown.map(({ file, line }) => ({ file, line })),
  };
};

export const explainSignatures: Explain = (submission, { trial }) => {
  if (trial) return { ...findingOf(submission, trial, { message: '' }), scenario: undefined };
  const { brokenSignatures: broken, outline } = submission.subject;
  return {
    message: `The assignment asks for ${allOf(broken.map(({ wanted }) => wanted))}.`,
    hint: 'Compare your code with the handout, letter for letter. Other code relies on these exact names and types.',
    places: broken.flatMap((signature) => declarationsOf(signature, outline)),
  };
};

/** A method that is not there may be under a name that begins in the same way. */
function declarationsOf({ name, owner }: Signature, { classes }: Outline): Place[] {
  const owners = classes.filter((each) => owner === undefined || each.name === owner);
  const declarations = owners.flatMap((each) => [each, ...each.methods]);
  const exact = declarations.filter((each) => each.name === name);
  if (exact.length > 0 || owner === undefined) return exact;
  const beginning = name.slice(0, 3).toLowerCase();
  return [declarations.find((each) => each.name.toLowerCase().startsWith(beginning)) ?? owners].flat();
}

export const explainOpenFields: Explain = (submission) => {
  if (!hasAnyField(submission)) {
    const cell = submission.outlineOf('cell');
    return {
      diagnosis: 'not-implemented',
      isUnwritten: true,
      message: `${submission.classes.cell} has no fields yet.`,
      hint: 'Begin with a private field that says whether the cell is alive, and a method that gives it out.',
      places: cell && [cell],
    };
  }
  const open = fieldsOf(submission).filter(({ access }) => access !== 'private');
  return {
    message: `The ${plural(open.length, 'field')} ${allOf(open.map(({ name }) => name))} ${open.length === 1 ? 'is' : 'are'} not private.`,
    hint: open.some(({ access }) => access === 'protected')
      ? 'A protected field is still open to subclasses. Make it private.'
      : 'A field is public unless it is marked private. If another class needs it, give that class a method to call.',
    places: open,
  };
};
