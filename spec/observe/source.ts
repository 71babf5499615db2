// What the compiler and the syntax tree say.
import { instanceVariables, type FieldOutline } from './outline';
import type { Problem, Subject } from './subject';
import type { Submission } from './submission';

export type Source = Pick<Subject, 'problems' | 'brokenSignatures' | 'outline'>;

/** The compiler's words for a member that is absent, hidden or of the wrong type. */
const ABOUT_A_MEMBER = /is missing|does not exist|is private|is protected|same property in base type/;

export function mentionsSignature({ brokenSignatures }: Source, { kind, text }: Problem): boolean {
  return brokenSignatures.some(({ name }) => {
    const isClass = /^[A-Z]/.test(name);
    const mentioned = isClass ? new RegExp(`\\b${name}\\b`) : new RegExp(`'${name}'|: (\\w+, )*${name}\\b`);
    return name !== 'constructor' && kind === (isClass ? 'import' : 'type') && mentioned.test(text);
  });
}

/** Whether the compiler complains only because of a wrong signature. */
export function comesFromSignature(subject: Source, problem: Problem): boolean {
  return (
    mentionsSignature(subject, problem) && (problem.kind === 'import' || ABOUT_A_MEMBER.test(problem.text))
  );
}

/** The compiler's errors, but for those that only follow from a wrong signature. */
export function compileErrors({ subject }: Submission): Problem[] {
  return subject.problems.filter((problem) => !comesFromSignature(subject, problem));
}

/** The instance variables of both classes. */
export function fieldsOf(submission: Submission): FieldOutline[] {
  return [submission.outlineOf('cell'), submission.outlineOf('board')].flatMap(instanceVariables);
}

export function hasAnyField(submission: Submission): boolean {
  const classes = [submission.outlineOf('cell'), submission.outlineOf('board')];
  return classes.some((outline) => outline?.fields.some(({ holds }) => holds !== 'function'));
}
