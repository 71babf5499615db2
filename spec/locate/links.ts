import type { Finding } from '../diagnose/finding';
import { isRightWiring } from '../diagnose/wiring-mistakes';
import { area, blank } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import type { Submission } from '../observe/submission';

/** Whether each cell refers to just the cells around it, on the failing size and a usual one, if that can be seen. */
export function hasRightLinks(
  { adapter, game }: Submission,
  { scenario, crash }: Partial<Finding>,
): boolean | undefined {
  const way = adapter.workingCalls();
  if (!way || crash?.operation.startsWith('create')) return undefined;
  const found = [FIVE_BY_FIVE, ...(scenario && area(scenario.size) > 1 ? [scenario.size] : [])].map(
    (size) => {
      // The failing case may make its board in another way than the one that works.
      const isOwnWay = size === scenario?.size && scenario.lines[0].call[0] === 'createFrom';
      const references = adapter.references(
        size,
        isOwnWay ? [scenario.lines[0].call] : way.setUp(blank(size)),
      );
      // A gap among the neighbours is allowed, but not if the cell then crashes on it.
      if (references?.hasGaps && crash && !crash.miss) return false;
      return references?.neighbours.every((cells, cell) => isRightWiring(size, game.edges, cell, cells));
    },
  );
  return found.includes(undefined) ? undefined : !found.includes(false);
}

/** Whether the cells of a new board can be seen to refer to others than those around them. It needs no step. */
export function looksMiswired({ adapter, game }: Submission): boolean {
  const references = adapter.references(FIVE_BY_FIVE, [adapter.construct(FIVE_BY_FIVE)]);
  return (
    references?.neighbours.some((cells, cell) => !isRightWiring(FIVE_BY_FIVE, game.edges, cell, cells)) ??
    false
  );
}
