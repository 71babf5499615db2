import { studentFiles, type Assignment } from '../../../spec/assignment/assignment';

/** What the code that runs beside the student's is told of the assignment. */
export interface Setting {
  readonly classes: Assignment['classes'];
  /** The files to load, in order. */
  readonly entries: readonly string[];
}

export function settingAsJson(assignment: Assignment, more: object = {}): string {
  return JSON.stringify({
    classes: assignment.classes,
    entries: studentFiles(assignment),
    ...more,
  } satisfies Setting);
}
