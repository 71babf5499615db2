// Chooses the substitution for a criterion that makes a step of a whole board.
import { area, type Position, positions } from '../../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { neighboursOf } from '../../../../spec/life/game';
import { type Adapter, type CellUse, sizeKey, type Sources } from '../../calls';
import type { BoardCall } from '../../substitution';
import { RULES } from '../criteria';
import {
  givesGrid,
  gridAdapter,
  isRightlyWired,
  referencesOn,
  stepped,
  stepping,
  tellsRightNeighbours,
  wiresInStep,
  wiringCrash,
  workingAdapter,
} from '../infer/adapters';
import { carryOver, isWrongOnlyAtFirst } from '../infer/carry-over';
import { cellUse, lacksAddNeighbor } from '../infer/cell-use';
import {
  hasIdleStep,
  type InferredRule,
  isStepUnwritten,
  ruleOfCellAlone,
  whatTheStepLacks,
} from '../infer/rule';
import { layoutOf } from '../infer/storage';
import { inferredWiring, isWiredOtherwise, orderOf } from '../infer/wiring';
import { STEPPING } from '../members';
import type { Subject } from '../subject';
import { brokenCalls, type Failed, type Proposal, sizesWhere, theirRule } from './proposal';

export function forOrder(subject: Subject, inferred: InferredRule, failed: Failed): Proposal {
  const { wiring, hasRightWiring } = inferredWiring(subject, FIVE_BY_FIVE);
  const carried = carryOver(subject);
  // What is left over is charged to the narrower criterion, if one has seen it.
  const isCharged =
    failed.criteria.includes('plan-is-pure') &&
    !failed.criteria.some((id) => RULES.includes(id) && !isWrongOnlyAtFirst(subject));
  const isAnother =
    carried === 'on the border' ||
    carried === 'only at first' ||
    (carried && (isCharged || isWrongOnlyAtFirst(subject))) ||
    // A grid that wires its cells again in each step has been charged for its wiring.
    (carried && subject.isGrid && wiresInStep(subject, FIVE_BY_FIVE) && tellsWrongNeighbours(subject));
  // A grid's cells are held to the rule that they follow alone. If they follow another here, the grid steps them wrongly.
  const alone = subject.isGrid && hasRightWiring ? ruleOfCellAlone(subject) : undefined;
  return {
    rule: theirRule(subject, alone ?? inferred),
    sources: hasRightWiring ? undefined : wiring.map((each) => (typeof each === 'object' ? each : null)),
    // What goes wrong on other sizes alone is a matter of the edges.
    sizes: failed.criteria.includes('edge-neighbours') ? [sizeKey(FIVE_BY_FIVE)] : undefined,
    step: isAnother ? 'anew' : undefined,
  };
}

export function forEdges(subject: Subject, inferred: InferredRule, failed: Failed, base: Proposal): Proposal {
  // Under a rule that no count explains, almost any step would pass. The neighbours that the cells hold say more.
  if (!subject.isGrid && inferred.mismatches > 0 && miswiring(subject)) {
    return { stepsByNeighbours: layoutOf(subject) };
  }
  const found = inferredWiring(subject, FIVE_BY_FIVE);
  const order = found.isInPlace ? orderOf(found) : undefined;
  const hasOddOrder = found.isInPlace && order === undefined;
  const withTheirOrder = (at: Position, cell: number): Sources | null =>
    found.wiring[cell] === undefined
      ? null
      : neighboursOf(FIVE_BY_FIVE, at, subject.game.edges).map(
          (each) => each + (found.late[cell].includes(each) ? area(FIVE_BY_FIVE) : 0),
        );
  const carried = carryOver(subject);
  // A board that is wired alike by both constructors is judged by one of them.
  const alike: BoardCall[] = subject.isGrid || isWiredOtherwise(subject) ? [] : ['size', 'setState'];
  const isLasting = alike.length > 0 && stepsOtherwiseAfterSetState(subject);
  return {
    rule: theirRule(subject, inferred),
    order,
    sources: hasOddOrder ? positions(FIVE_BY_FIVE).map(withTheirOrder) : undefined,
    sizes: hasOddOrder ? [sizeKey(FIVE_BY_FIVE)] : base.sizes,
    step: carried && carried !== 'on the border' ? 'anew' : undefined,
    replaced: [...brokenCalls(failed), ...(isLasting ? alike : [])],
    isLasting,
    replacedOnThin: brokenCalls(failed),
    cell: useUnderOtherName(subject),
  };
}

function stepsOtherwiseAfterSetState(subject: Subject): boolean {
  const adapter = workingAdapter(subject) as Adapter;
  return BUSY_BOARDS.slice(0, 6).some(
    (start) =>
      String(subject.read(stepping({ ...adapter, make: 'size set' }, start), FIVE_BY_FIVE)) !==
      String(stepped(subject, start)),
  );
}

/** Where no rule explains a grid's step, its two passes can still be tried on right neighbours, or with right cells. */
export function forPartOfGridStep(subject: Subject, id: string): Proposal | undefined {
  if (id !== 'simultaneous-update') return undefined;
  const alone = tellsWrongNeighbours(subject) && ruleOfCellAlone(subject);
  if (alone) return { wires: true, rule: theirRule(subject, alone) };
  return cellSpoilsStep(subject) ? { wires: true, stepsCells: true } : undefined;
}

/** Where a board's step does nothing, the neighbours that its cells hold keep that apart from a wrong wiring. */
export function forPartOfBoardStep(subject: Subject, id: string): Proposal | undefined {
  const held = hasIdleStep(subject) && miswiring(subject);
  if (id === 'edge-neighbours' && (held || isStepUnwritten(subject))) {
    return { stepsByNeighbours: layoutOf(subject) };
  }
  // The step still fails, but a repair of it can now be seen past the wiring.
  return id === 'simultaneous-update' && held && held.flat().length > 0
    ? { sources: held, sizes: [sizeKey(FIVE_BY_FIVE)] }
    : undefined;
}

/** Whether a grid's cell is written in full, and is so wrong that no step of the grid can be seen through it. */
function cellSpoilsStep(subject: Subject): boolean {
  return (
    ['wired cells', 'a cell that steps'].includes(whatTheStepLacks(subject) ?? '') &&
    !lacksAddNeighbor(subject) &&
    !subject.outline.functions.some(
      ({ owner, name, statementCount }) =>
        owner === subject.classes.cell && STEPPING.includes(name) && statementCount === 0,
    )
  );
}

/** The neighbours that the cells of a new board hold, if they are seen to be wrong. */
function miswiring(subject: Subject): readonly Sources[] | undefined {
  return isRightlyWired(subject, FIVE_BY_FIVE) ? undefined : referencesOn(subject, FIVE_BY_FIVE);
}

/** Whether a grid can be made, and does not tell its cells of just the cells around them. */
export function tellsWrongNeighbours(subject: Subject): boolean {
  return (
    !lacksAddNeighbor(subject) &&
    givesGrid(subject, FIVE_BY_FIVE) &&
    !tellsRightNeighbours(subject, gridAdapter(subject), FIVE_BY_FIVE)
  );
}

/** With no step to go by, what each cell is told can still be seen. */
export function onlyTheWiring(subject: Subject): Proposal | undefined {
  const adapter = gridAdapter(subject);
  // A cell that miscounts is charged to the wiring, so right wiring alone must not pass.
  const hidesMiscount = ruleOfCellAlone(subject)?.countsRightly === false && !tellsWrongNeighbours(subject);
  return givesGrid(subject, FIVE_BY_FIVE) && !hidesMiscount
    ? {
        adapter,
        cell: useUnderOtherName(subject),
        step: 'none',
        replaced: ['size', 'toggle'].slice(0, workingAdapter(subject) ? 2 : 0) as BoardCall[],
        sizes: sizesWhere(
          subject,
          (size) => givesGrid(subject, size, adapter.isSwapped) || Boolean(wiringCrash(subject, size)),
        ),
      }
    : undefined;
}

/** A grid that calls `addNeighbor` by the other name that its cells have for it has wired them all the same. */
function useUnderOtherName(subject: Subject): CellUse | undefined {
  const callsRightName = subject.work.compilation.files.some(({ text }) => text.includes('.addNeighbor('));
  return lacksAddNeighbor(subject) && !callsRightName ? cellUse(subject) : undefined;
}
