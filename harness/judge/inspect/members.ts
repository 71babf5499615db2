// What a class declares.
import {
  classNamed,
  type ClassOutline,
  type FieldOutline,
  instanceVariables,
  type MethodOutline,
} from '../compile/places';
import { type Class, inspectedProgram } from './program';

export type Member = (FieldOutline & { readonly kind: 'field' }) | MethodOutline;

function outlineOf(Class: Class): ClassOutline | undefined {
  const program = inspectedProgram();
  const { classes } = program;
  // A class that is exported by default may have no name of its own.
  const name = classes.find((each) => program.classesNamed(each.name).includes(Class))?.name;
  return classNamed({ classes }, name ?? Class.name);
}

/** The fields and methods that a class declares, with the fields that it inherits. */
export function membersOf(Class: Class): Member[] {
  const { fields = [], methods = [] } = outlineOf(Class) ?? {};
  return [...fields.map((field) => ({ ...field, kind: 'field' as const })), ...methods];
}

/** The fields that each object of a class has, but for arrow functions that serve as methods. */
export function instanceVariablesOf(Class: Class): FieldOutline[] {
  return instanceVariables(outlineOf(Class));
}

/** A class, and any other of the student's that has its name, as when one file has its own copy of it. */
export function withNamesakes(Class: Class): Class[] {
  return [...new Set([Class, ...inspectedProgram().classesNamed(Class.name)])];
}

/** As `instanceof`, but a namesake of the class counts too. */
export function isInstance(value: unknown, Class: Class): value is object {
  if (typeof value !== 'object') return false;
  return (
    value instanceof Class ||
    inspectedProgram()
      .classesNamed(Class.name)
      .some((each) => value instanceof each)
  );
}
