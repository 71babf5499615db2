import { holds, type Player } from '../checks/player';
import type { Exam } from '../exam';
import { sizeOf } from '../life/board';
import { LARGE_SIZES, SMALL_SIZES, STUDY } from '../life/generators';
import { once } from '../once';
import { blocked } from '../verdict';
import { anatomyAfter, crashedInWiring, layoutOf, LOPSIDED, references } from './layout';
import { byGetState, byReturnedState, MAKERS, type Maker } from './makers';

const SIZES = [...SMALL_SIZES, ...LARGE_SIZES];
const FIRST_SIZE = { rows: 3, cols: 3 };

/**
 * The way of making and reading a board that works on the most sizes. A mistake in one call then
 * costs that call's criterion, and the other criteria go round it.
 */
export const playerOf = once((exam: Exam): Player | undefined => {
  const makers = wiredFirst(exam);
  let best: { player: Player; sizes: number } | undefined;
  for (const read of readersOf(exam)) {
    for (const { setUp } of makers) {
      const player = {
        exam,
        setUp,
        read,
        references: references.bind(null, exam),
        crashedInWiring: crashedInWiring.bind(null, exam),
      };
      if (!holds(player, FIRST_SIZE) || !holds(player, STUDY)) continue;
      const sizes = SIZES.filter((size) => holds(player, size)).length;
      if (sizes === SIZES.length) return player;
      if (sizes > (best?.sizes ?? 0)) best = { player, sizes };
    }
  }
  return best?.player;
});

/** Looking at the cells themselves is the last resort, and the layout is not worked out until it is reached. */
function* readersOf(exam: Exam): Generator<Player['read']> {
  yield* [byGetState, byReturnedState];
  const layout = layoutOf(exam);
  if (layout && layout.extra !== 1) yield () => ['peek', layout];
}

/** If one constructor leaves its cells without neighbours, the rules are judged on the other's boards. */
function wiredFirst(exam: Exam): Maker[] {
  const isWired = ({ setUp }: Maker): boolean => {
    const cells = anatomyAfter(exam, setUp(LOPSIDED), sizeOf(LOPSIDED))?.cells ?? [];
    return cells.some(({ neighbours }) => neighbours.length > 0);
  };
  return isWired(MAKERS[0])
    ? [...MAKERS]
    : MAKERS.toSorted((a, b) => Number(isWired(b)) - Number(isWired(a)));
}

/** The criteria that a board must pass, at least in part, before a pattern can be played on it. */
const PREREQUISITES = ['size-constructor', 'state-constructor', 'get-state', 'set-state', 'toggle-state'];

export function obstacleOf(exam: Exam): string {
  return PREREQUISITES.find((id) => exam.lost(id)) ?? PREREQUISITES[0];
}

export function requirePlayer(exam: Exam): Player {
  return (
    playerOf(exam) ??
    blocked(obstacleOf(exam), {
      message: 'A pattern that is put on your board does not come back as it was put.',
    })
  );
}
