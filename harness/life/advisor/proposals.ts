// Chooses the substitution with which a failed criterion is run again.
import {
  area,
  blank,
  indexOf,
  isThin,
  type Position,
  positionOf,
  positions,
  type Size,
  sizeOf,
} from '../../../spec/life/board';
import {
  BOARDS_TO_RUN,
  BUSY_BOARDS,
  FIVE_BY_FIVE,
  largeSizes,
  thinSizes,
  usualSizes,
} from '../../../spec/life/fixed-boards';
import { neighboursOf } from '../../../spec/life/game';
import { instanceVariables } from '../../judge/compile/places';
import type { Run } from '../../judge/verdict';
import { type Adapter, callsToMake, callToConstruct, type CellUse, sizeKey, type Sources } from '../calls';
import type { BoardCall, Substitution, TheirGame } from '../substitution';
import {
  anyAdapter,
  canBeBuilt,
  fatalWiringCrash,
  givesGrid,
  gridAdapter,
  holdsPatterns,
  keepsState,
  OBLONGS,
  plainAdapter,
  readableLayout,
  stepped,
  stepping,
  tellsRightNeighbours,
  THREE_BY_THREE,
  wiringCrash,
  workingAdapter,
} from './infer/adapters';
import { carryOver, isWrongOnlyAtFirst } from './infer/carry-over';
import { cellUse, hasEmptyPlan, lacksAddNeighbor, plainUse } from './infer/cell-use';
import { isRightWiring, type RuleInference, wrongHalves } from './infer/inference';
import {
  CENTRE,
  inferredRule,
  type InferredRule,
  inferredWithoutBoard,
  isStepUnwritten,
  MIDDLE,
  ruleOfCellAlone,
  stopsOnlyAtCellsStubs,
  whatTheStepLacks,
} from './infer/rule';
import { graphAfter, layoutOf, sharesCells } from './infer/storage';
import { inferredWiring, isWiredOtherwise, orderOf } from './infer/wiring';
import type { Subject } from './subject';

/** The criteria that are each about one call. They come first, since the others go round those that still fail. */
export const CALL_OF: Readonly<Record<string, BoardCall | undefined>> = {
  'size-constructor': 'size',
  'grid-construction': 'size',
  'state-constructor': 'state',
  'get-state': 'read',
  'set-state': 'setState',
  'toggle-state': 'toggle',
  toggle: 'toggle',
  die: 'die',
};

export const RULES = ['survival-rule', 'birth-rule'];

export type Proposal = Omit<Substitution, 'isGrid'>;

export interface Failed {
  /** The calls whose criteria fail as handed in, and those that still do with the other calls replaced. */
  readonly atFirst: readonly BoardCall[];
  readonly still: readonly BoardCall[];
  readonly criteria: readonly string[];
}

export function proposalFor(subject: Subject, run: Run, failed: Failed): Proposal | undefined {
  const { id, isDesign } = run.criterion;
  const adapter = workingAdapter(subject);
  if (isDesign) return forDesign(subject, id, failed);
  if (subject.isGrid && ['signatures', 'plan-is-pure', ...RULES].includes(id)) {
    return forLifeCell(subject, id, failed);
  }
  if (RULES.includes(id) && !inferredRule(subject)) {
    // How to use a cell whose methods the student has named is a guess, which stands only if a rule explains all.
    const alone = ruleOfCellAlone(subject);
    return alone && { cell: alone.use, around: aroundCentre(alone.sources) };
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
    const isMiswired = id === 'simultaneous-update' && subject.isGrid && tellsWrongNeighbours(subject);
    const alone = isMiswired && ruleOfCellAlone(subject);
    if (alone) return { ...base, wires: true, rule: theirRule(subject, alone) };
    if (id === 'edge-neighbours' && !subject.isGrid && isStepUnwritten(subject)) {
      return { ...base, stepsByNeighbours: layoutOf(subject) };
    }
    return id === 'edge-neighbours' && subject.isGrid && whatTheStepLacks(subject) !== 'wired cells'
      ? onlyTheWiring(subject)
      : {
          adapter,
          replaced: brokenCalls(failed),
          sizes: id === 'simultaneous-update' ? base.sizes : undefined,
        };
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

/** A constructor that goes through a broken `setState` is excused, and is of no use all the same. */
function brokenCalls({ atFirst, still }: Failed): BoardCall[] {
  return atFirst.filter((call) => still.includes(call) || (call === 'state' && still.includes('setState')));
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

/** Gives nothing if all the sizes that the tests try will do. */
function sizesWhere(subject: Subject, works: (size: Size) => boolean): string[] | undefined {
  const { edges } = subject.game;
  const all = [
    ...usualSizes(edges),
    ...thinSizes(edges),
    ...largeSizes(edges).slice(0, 4),
    sizeOf(BOARDS_TO_RUN[0]),
  ];
  const good = all.filter(
    (size) =>
      works(size) ||
      (isThin(size) && canBeBuilt(subject, size, workingAdapter(subject) ?? plainAdapter(subject))),
  );
  return good.length < all.length ? good.map(sizeKey) : undefined;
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
function aroundCentre(sources: Sources): Sources | undefined {
  if (isRightWiring(THREE_BY_THREE, 'bounded', MIDDLE, sources)) return undefined;
  return sources
    .map((source) => positionOf(THREE_BY_THREE, source % 9))
    .map(({ row, col }) => indexOf(FIVE_BY_FIVE, { row: row + 1, col: col + 1 }));
}

function forLifeCell(subject: Subject, id: string, failed: Failed): Proposal | undefined {
  const [cell, inferred] = [cellUse(subject) as CellUse, inferredWithoutBoard(subject)];
  const base = {
    cell,
    replaced: failed.atFirst.filter((call) => call === 'toggle' || call === 'size'),
    isFresh: keepsState(subject),
  };
  if (RULES.includes(id)) {
    const alone = ruleOfCellAlone(subject);
    const around = alone && aroundCentre(alone.sources);
    // A cell that loses neighbours is charged to the wiring, unless the grid has a mistake of its own there.
    const isSecond = id === 'survival-rule' && (around ?? cell.around) && tellsWrongNeighbours(subject);
    return isSecond ? undefined : { ...base, around };
  }
  if (id === 'plan-is-pure') {
    if (hasEmptyPlan(subject)) return undefined;
    return {
      ...base,
      isAsItIs:
        failed.criteria.some((each) => RULES.includes(each)) ||
        (inferred && aroundCentre(inferred.sources) !== undefined),
    };
  }
  // A cell that does the same among its own kind has no fault of this one's.
  return cell.hasPlainNeighbours ? { sizes: [] } : undefined;
}

/** Whether a grid can be made, and does not tell its cells of just the cells around them. */
function tellsWrongNeighbours(subject: Subject): boolean {
  return (
    !lacksAddNeighbor(subject) &&
    givesGrid(subject, FIVE_BY_FIVE) &&
    !tellsRightNeighbours(subject, gridAdapter(subject), FIVE_BY_FIVE)
  );
}

/** With no step to go by, what each cell is told can still be seen. */
function onlyTheWiring(subject: Subject): Proposal | undefined {
  const adapter = gridAdapter(subject);
  return givesGrid(subject, FIVE_BY_FIVE)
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

function theirRule({ game }: Subject, { rule }: RuleInference): TheirGame['rule'] {
  if (wrongHalves(rule, game.rule) === 0) return undefined;
  return [false, true].map((alive) => Array.from({ length: 18 }, (_, count) => rule(alive, count) ?? null));
}

function forOrder(subject: Subject, inferred: InferredRule, failed: Failed): Proposal {
  const { wiring, hasRightWiring } = inferredWiring(subject, FIVE_BY_FIVE);
  const carried = carryOver(subject);
  // What is left over is charged to the narrower criterion, if one has seen it.
  const isCharged =
    failed.criteria.includes('plan-is-pure') &&
    !failed.criteria.some((id) => RULES.includes(id) && !isWrongOnlyAtFirst(subject));
  const isAnother =
    carried === 'on the border' ||
    carried === 'only at first' ||
    (carried && (isCharged || isWrongOnlyAtFirst(subject)));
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

function forEdges(subject: Subject, inferred: InferredRule, failed: Failed, base: Proposal): Proposal {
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
  return {
    rule: theirRule(subject, inferred),
    order,
    sources: hasOddOrder ? positions(FIVE_BY_FIVE).map(withTheirOrder) : undefined,
    sizes: hasOddOrder ? [sizeKey(FIVE_BY_FIVE)] : base.sizes,
    step: carried && carried !== 'on the border' ? 'anew' : undefined,
    replaced: [...brokenCalls(failed), ...(stepsOtherwiseAfterSetState(subject) ? alike : [])],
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

function forDesign(subject: Subject, id: string, failed: Failed): Proposal | undefined {
  const adapter = anyAdapter(subject);
  const base = {
    adapter,
    isInspected: true,
    isFresh: false,
    replaced:
      id === 'shared-construction'
        ? []
        : [...failed.still, ...(adapter?.make.startsWith('size') ? ['state' as const] : [])],
  };
  const cells = adapter && graphAfter(subject, callsToMake(adapter, blank(5, 5)), FIVE_BY_FIVE)?.cells;
  // Until a board can be built, the fields are judged as they are declared.
  if (!cells?.length) {
    return id === 'cell-fields' && !workingAdapter(subject) ? { isInspected: true, sizes: [] } : undefined;
  }
  const isStepRight = failed.criteria.every(
    (each) => !['simultaneous-update', 'edge-neighbours', ...RULES].includes(each),
  );
  if (id === 'no-position') {
    const sizes = workingAdapter(subject)
      ? sizesWhere(subject, (size) => holdsPatterns(subject, adapter as Adapter, size))
      : [sizeKey(FIVE_BY_FIVE)];
    // Under a wrong wiring, a count of the slots that have been filled differs from cell to cell too.
    const counters = instanceVariables(subject.outlineOf('cell')).filter(({ isCounter }) => isCounter);
    return {
      ...base,
      sizes,
      ...(!isStepRight && { step: 'none', hiddenFields: counters.map(({ name }) => name) }),
    };
  }
  if (id === 'cell-grid' && !workingAdapter(subject)) return { ...base, step: 'none' };
  if (id === 'rules-in-cell' && stopsOnlyAtCellsStubs(subject)) return { ...base, step: 'unless it throws' };
  if (id === 'shared-construction') return { ...base, sizes: [sizeKey(THREE_BY_THREE)] };
  return {
    ...base,
    step:
      id === 'cell-fields' && (!isStepRight || failed.criteria.includes('rules-in-cell'))
        ? 'none'
        : undefined,
  };
}
