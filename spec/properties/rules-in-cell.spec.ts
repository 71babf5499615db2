import type { Criterion } from '../assignment/assignment';
import { hintsOfDeciding, proofOfDeciding } from '../diagnose/delegation';
import { itFindsNone } from '../suite/finds-none';

/** The board may pass on what a cell has worked out. It must never put together the states of a cell's neighbours. */
export function checkRulesInCell(rulesInCell: Criterion): void {
  itFindsNone(
    rulesInCell,
    "the board tells a cell nothing that depends on that cell's neighbours",
    proofOfDeciding,
  );
  itFindsNone(rulesInCell, 'it does nothing else that could hide the rules', hintsOfDeciding).forReview();
}
