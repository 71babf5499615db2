import { picture, sizeOf } from '../../../spec/life/board';
import type { Scenario } from '../scenario';
import { codeOfLines } from '../scenario-code';
import type { Move } from './protocol';

/** Splits a scenario into the stops of a replay. A reading goes with the call before it, whose result it shows. */
export function movesOf(scenario: Scenario, isGrid: boolean): Move[] {
  const { lines, size: largest } = scenario;
  const written = codeOfLines(scenario, isGrid);
  const slots = lines.map(
    (_, index) => lines.slice(0, index + 1).findLast(({ call }) => call[0] === 'use')?.call[1] ?? 0,
  );
  const moves: Move[] = [];
  for (const [index, { call, expected }] of lines.entries()) {
    const shape = lines.find((line, other) => line.expected && slots[other] === slots[index])?.expected;
    // The boards are drawn, so their rows are left out of the code.
    const code = written[index]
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
