import type { Assignment } from './assignment';
import type { Board } from '../life/board';
import type { Scenario } from '../observe/scenario';

/** The variables of a test that is being written. */
export class Variables {
  /** The one that was declared last. */
  latest = '';
  /** Which of several boards the calls go to. */
  slot = 0;
  private readonly counts = new Map<string, number>();

  board(kind: string): string {
    return this.slot === 0 ? kind : `${kind}${this.slot + 1}`;
  }

  declare(name: string): string {
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return (this.latest = count === 1 ? name : `${name}${count}`);
  }
}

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
