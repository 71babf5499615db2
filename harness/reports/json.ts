import type { ClassResult } from '../result';
import { spelledOut } from './printable';

/** JSON leaves some characters as they are that a terminal would act on, so those are escaped too. */
export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, spelledOut)}\n`;
}

/** The text of `json`, a student at a time. As one string, a large class would take several times its size to write. */
export function* classJson({ students, ...rest }: ClassResult): Generator<string> {
  yield json({ ...rest, students: [] }).slice(0, -']\n}\n'.length);
  for (const [index, student] of students.entries()) {
    yield `${index > 0 ? ',' : ''}\n${json(student).trimEnd()}`.replaceAll('\n', '\n    ');
  }
  yield '\n  ]\n}\n';
}
