// Chooses the substitution with which a failed criterion is run again.
import { indexOf, positionOf, type Size } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import type { Run } from '../../../judge/verdict';
import { type Adapter, callToConstruct, type CellUse, type Sources } from '../../calls';
import type { BoardCall } from '../../substitution';
import { CALL_OF, RULES } from '../criteria';
import {
  canBeBuilt,
  CENTRE,
  fatalWiringCrash,
  hasSharedVariables,
  holdsPatterns,
  holdsWrongNeighbours,
  keepsState,
  OBLONGS,
  plainAdapter,
  readableLayout,
  THREE_BY_THREE,
  wiringCrash,
  workingAdapter,
} from '../infer/adapters';
import { cellUse, hasEmptyPlan, plainUse } from '../infer/cell-use';
import { isRightWiring } from '../infer/inference';
import {
  hasIdleStep,
  type InferenceWithoutBoard,
  inferredRule,
  inferredWithoutBoard,
  ruleOfCellAlone,
  whatTheStepLacks,
} from '../infer/rule';
import { sharesCells } from '../infer/storage';
import type { Subject } from '../subject';
import { forDesign } from './design';
import { brokenCalls, type Failed, type Proposal, sizesWhere, theirRule } from './proposal';
import {
  forEdges,
  forOrder,
  forPartOfBoardStep,
  forPartOfGridStep,
  onlyTheWiring,
  tellsWrongNeighbours,
} from './step';

export function proposalFor(subject: Subject, run: Run, failed: Failed): Proposal | undefined {
  const { id, isDesign } = run.criterion;
  const adapter = workingAdapter(subject);
  if (isDesign) return forDesign(subject, id, failed);
  if (subject.isGrid && ['signatures', 'plan-is-pure', ...RULES].includes(id)) {
    return forLifeCell(subject, id, failed);
  }
  // Wrong neighbours may keep some counts from ever coming up on a board.
  if (RULES.includes(id) && (!inferredRule(subject) || holdsWrongNeighbours(subject))) {
    // How to use a cell whose methods the student has named is a guess, which stands only if a rule explains all.
    const alone = ruleOfCellAlone(subject);
    if (alone) return { cell: alone.use, around: aroundCentre(alone) };
    if (!inferredRule(subject)) return undefined;
  }
  if (adapter?.findsCells && run.criterion.isAsHandedIn) return undefined;
  if (CALL_OF[id]) return forCall(subject, run, failed);
  if (!adapter) {
    return id === 'edge-neighbours' && subject.isGrid && !fatalWiringCrash(subject)
      ? onlyTheWiring(subject)
      : withRuleOfCellAlone(subject, run);
  }

  const base = {
    adapter,
    replaced: [
      ...new Set<BoardCall>([
        ...failed.atFirst,
        ...(adapter.make === plainAdapter(subject).make ? [] : (['state'] as const)),
      ]),
    ].filter((call) => isReplaceable(subject, call, failed)),
    isFresh: keepsState(subject),
    sizes: sizesWhere(subject, (size) =>
      id === 'edge-neighbours' || run.criterion.isAsHandedIn
        ? canBeBuilt(subject, size) && !(failed.still.includes('size') && sharesCellsOnlyOn(subject, size))
        : holdsPatterns(subject, adapter, size),
    ),
  };
  if (id === 'samples') {
    return { ...base, sizes: undefined, usesSquares: OBLONGS.some((size) => !canBeBuilt(subject, size)) };
  }
  if (id === 'any-sequence') return { ...base, replaced: brokenCalls(failed), isFresh: false };
  const inferred = inferredRule(subject);
  if (!inferred) {
    const plain = {
      adapter,
      replaced: brokenCalls(failed),
      sizes: id === 'simultaneous-update' ? base.sizes : undefined,
    };
    if (
      subject.isGrid &&
      id === 'edge-neighbours' &&
      (whatTheStepLacks(subject) !== 'wired cells' || (hasIdleStep(subject) && tellsWrongNeighbours(subject)))
    ) {
      return onlyTheWiring(subject);
    }
    const part = (subject.isGrid ? forPartOfGridStep : forPartOfBoardStep)(subject, id);
    return part ? { ...base, ...part } : plain;
  }
  if (RULES.includes(id)) {
    const isRight = isRightWiring(FIVE_BY_FIVE, subject.game.edges, CENTRE, inferred.sources);
    return {
      ...base,
      sizes: undefined,
      around: isRight ? undefined : inferred.sources,
      usesSmallBoards: !inferred.holdsEverywhere && inferred.mismatches === 0,
    };
  }
  return {
    ...base,
    ...(id === 'edge-neighbours'
      ? forEdges(subject, inferred, failed, base)
      : forOrder(subject, inferred, failed)),
  };
}

/** With no board that works this excuses nothing. It lets a repair of the board be seen past a wrong rule in the cell. */
function withRuleOfCellAlone(subject: Subject, { criterion, failures }: Run): Proposal | undefined {
  const alone = !criterion.isAsHandedIn && failures[0]?.crash?.kind === 'threw' && ruleOfCellAlone(subject);
  const rule = alone ? theirRule(subject, alone) : undefined;
  return rule && { rule, adapter: plainAdapter(subject) };
}

/** A call is replaced if it is broken. One whose criterion has been excused works, and replacing it could only hide something. */
function isReplaceable(subject: Subject, call: BoardCall, { still }: Failed): boolean {
  return still.includes(call) || (call === 'state' && workingAdapter(subject)?.make !== 'state');
}

/** Whether a grid that is sound at a usual size has one cell in several places at this one. */
function sharesCellsOnlyOn(subject: Subject, size: Size): boolean {
  const shares = (each: Size): boolean =>
    sharesCells(subject, [callToConstruct(workingAdapter(subject) as Adapter, each)], each);
  return subject.isGrid && shares(size) && !shares(FIVE_BY_FIVE);
}

function forCall(
  subject: Subject,
  { criterion: { id }, failures }: Run,
  failed: Failed,
): Proposal | undefined {
  const [own, adapter] = [CALL_OF[id], workingAdapter(subject)];
  const replaced = failed.atFirst.filter((call) => call !== own);
  const cell = subject.isGrid ? plainUse(subject) : undefined;
  // With no grid that works, `toggle` and `die` are still judged on a cell by itself.
  if (!adapter) {
    return subject.isGrid && own !== 'size' && !sharesCells(subject, [['create', 5, 5]], FIVE_BY_FIVE)
      ? { cell, replaced, sizes: [] }
      : undefined;
  }

  const isMade = (size: Size): boolean =>
    own === 'size' ? !wiringCrash(subject, size) : holdsPatterns(subject, adapter, size);
  const isOwnFault = (size: Size): boolean =>
    own === 'state' &&
    !wiringCrash(subject, size) &&
    holdsPatterns(subject, { ...adapter, make: 'size toggle' }, size);
  const callsSetState = own === 'state' && replaced.includes('setState') && adapter.make.endsWith('toggle');
  const keepsBySetState =
    own === 'state' && replaced.includes('setState') && /argument/.test(failures[0].title);
  // A getState that is wrong may show nothing of a dead board's shape, so the cells themselves are read.
  const layout = own === 'size' && replaced.includes('read') ? readableLayout(subject) : undefined;
  return {
    adapter: layout ? { ...adapter, read: layout } : adapter,
    cell,
    // Both constructors make the cells that are counted, so one cannot stand in for the other.
    replaced: own === 'size' ? replaced.filter((call) => call === 'read') : replaced,
    isInspected: own === 'size' && !replaced.includes('read'),
    repairsSetState: callsSetState || keepsBySetState,
    isFresh: keepsState(subject),
    sizes: sizesWhere(subject, (size) => isMade(size) || isOwnFault(size)),
  };
}

/** The sources of the middle of a 3 by 3 square, as those of the middle of 5 by 5. Gives nothing if they are right. */
function aroundCentre({ sources, countsRightly }: InferenceWithoutBoard): Sources | undefined {
  if (countsRightly) return undefined;
  return sources
    .map((source) => positionOf(THREE_BY_THREE, source % 9))
    .map(({ row, col }) => indexOf(FIVE_BY_FIVE, { row: row + 1, col: col + 1 }));
}

function forLifeCell(subject: Subject, id: string, failed: Failed): Proposal | undefined {
  const [cell, inferred] = [cellUse(subject) as CellUse, inferredWithoutBoard(subject)];
  const base = {
    cell,
    replaced: failed.atFirst.filter((call) => call === 'toggle' || call === 'size'),
    isFresh: hasSharedVariables(subject),
  };
  if (RULES.includes(id)) {
    const alone = ruleOfCellAlone(subject);
    const around = alone && aroundCentre(alone);
    // A cell that loses neighbours is charged to the wiring, unless the grid has a mistake of its own there.
    const isSecond = id === 'survival-rule' && (around ?? cell.around) && tellsWrongNeighbours(subject);
    return isSecond ? undefined : { ...base, around };
  }
  if (id === 'plan-is-pure') {
    if (hasEmptyPlan(subject)) return undefined;
    return {
      ...base,
      isAsItIs: failed.criteria.some((each) => RULES.includes(each)) || inferred?.countsRightly === false,
    };
  }
  // A cell that does the same among its own kind has no fault of this one's.
  return cell.hasPlainNeighbours ? { sizes: [] } : undefined;
}
