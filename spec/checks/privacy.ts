import type { Exam } from '../exam';
import type { ClassOutline, FieldOutline } from '../subject';
import { fail } from '../verdict';
import { allOf, plural } from '../words';

export function outlineOf({ assignment, subject }: Exam, which: 'cell' | 'board'): ClassOutline | undefined {
  const name = assignment.classes[which];
  const named = subject.outline.classes.filter((each) => each.name === name);
  return named.find(({ fields }) => fields.length > 0) ?? named[0];
}

/** An arrow function that serves as a method is no instance variable. */
export function instanceVariables(outline: ClassOutline | undefined): FieldOutline[] {
  return (outline?.fields ?? []).filter(({ isStatic, holds }) => !isStatic && holds !== 'function');
}

export function expectPrivateFields(exam: Exam): void {
  const [cell, board] = [outlineOf(exam, 'cell'), outlineOf(exam, 'board')];
  if ([cell, board].every((outline) => !outline?.fields.some(({ holds }) => holds !== 'function'))) {
    fail({
      diagnosis: 'not-implemented',
      message: `${exam.assignment.classes.cell} has no fields yet.`,
      hint: 'Begin with a private field that says whether the cell is alive, and a method that gives it out.',
      places: cell && [cell],
    });
  }
  const open = [cell, board].flatMap(instanceVariables).filter(({ access }) => access !== 'private');
  if (open.length === 0) return;
  fail({
    message: `The ${plural(open.length, 'field')} ${allOf(open.map(({ name }) => name))} ${open.length === 1 ? 'is' : 'are'} not private.`,
    hint: open.some(({ access }) => access === 'protected')
      ? 'A protected field is still open to subclasses. Make it private.'
      : 'A field is public unless it is marked private. If another class needs it, give that class a method to call.',
    places: open,
  });
}
