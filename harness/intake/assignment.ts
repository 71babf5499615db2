import { studentFiles, type Assignment } from '../../spec/assignment/assignment';
import { lifeBoard } from '../../spec/life-board/assignment';
import { lifeGrid } from '../../spec/life-grid/assignment';
import { anyOf } from '../../spec/words';
import { InputError } from '../input-error';
import { declaresClass, moduleKey } from './names';
import type { Contents } from './unpack';

export const ASSIGNMENTS: readonly Assignment[] = [lifeBoard, lifeGrid];
export const ASSIGNMENT_IDS = ASSIGNMENTS.map(({ id }) => id);

export function assignmentNamed(id: string): Assignment {
  const assignment = ASSIGNMENTS.find((each) => each.id === id);
  if (!assignment) throw new InputError(`There is no assignment "${id}": use ${anyOf(ASSIGNMENT_IDS)}.`);
  return assignment;
}

/** The assignment whose files and classes the sources have most of. Of two alike, the earlier in the list. */
export function recogniseAssignment({ sources }: Contents): Assignment | undefined {
  const signs = (assignment: Assignment): number =>
    studentFiles(assignment)
      .flatMap((name) => [
        sources.some(({ path }) => moduleKey(path) === moduleKey(name)),
        sources.some(({ text }) => declaresClass(text, name)),
      ])
      .filter(Boolean).length;
  const [best] = ASSIGNMENTS.toSorted((a, b) => signs(b) - signs(a));
  return signs(best) > 0 ? best : undefined;
}
