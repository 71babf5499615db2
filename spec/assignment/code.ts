import type { Board } from '../life/board';
import type { Scenario } from '../observe/scenario';
import type { Assignment } from './assignment';
import { Variables } from './variables';

/** The scenario as the body of a test that the student can paste. */
export function asTypeScript(assignment: Assignment, { lines }: Scenario): string[] {
  const variables = new Variables();
  return lines.flatMap(({ call, expected }) => {
    if (call[0] !== 'use') return assignment.asCode(call, variables, expected);
    variables.slot = call[1] as number;
    return [];
  });
}

/** Writes a board as a `boolean[][]`, a row to a line, between two pieces of code. */
export function boardAsCode(before: string, board: Board, after: string): string[] {
  return [`${before}[`, ...board.map((row) => `  [${row.join(', ')}],`), `]${after}`];
}
