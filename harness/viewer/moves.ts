import type { Assignment } from '../../spec/assignment/assignment';
import { Variables } from '../../spec/assignment/variables';
import { picture, sizeOf } from '../../spec/life/board';
import type { Scenario } from '../../spec/observe/scenario';
import type { Move } from './protocol';

/** Splits a scenario into the stops of a replay. A reading goes with the call before it, whose result it shows. */
export function movesOf(assignment: Assignment, { lines, size: largest }: Scenario): Move[] {
  const variables = new Variables();
  const slots = lines.map(
    (_, index) => lines.slice(0, index + 1).findLast(({ call }) => call[0] === 'use')?.call[1] ?? 0,
  );
  const moves: Move[] = [];
  for (const [index, { call, expected }] of lines.entries()) {
    variables.slot = slots[index] as number;
    const shape = lines.find((line, other) => line.expected && slots[other] === slots[index])?.expected;
    const written = call[0] === 'use' ? [] : assignment.asCode(call, variables, expected);
    // The boards are drawn, so their rows are left out of the code.
    const code = written
      .join(' ')
      .replace(/ ?expect\(.*/, '')
      .replace(/\[ +\[.*?\], \]/g, '[…]')
      .replace(/ +/g, ' ');
    const last = moves.at(-1);
    const joins =
      last && !last.expected && (expected || last.calls.at(-1)?.[0] === 'use' || call[0] === 'fill');
    if (joins) moves.pop();
    moves.push({
      code:
        joins && last.code
          ? `${last.code}${expected ? '' : ` ${code}`}`
          : code || (expected ? 'Look at that array again.' : ''),
      calls: [...(joins ? last.calls : []), call],
      size: shape ? sizeOf(shape) : largest,
      expected: expected && picture(expected),
    });
  }
  return moves;
}
