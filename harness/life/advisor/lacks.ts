// Says when a criterion's tests could not see what they are about. Such a criterion is blocked, and never failed.
import { blank, fromPicture } from '../../../spec/life/board';
import { BUSY_BOARDS, FIVE_BY_FIVE } from '../../../spec/life/fixed-boards';
import { ONE_OF_EACH_COUNT } from '../../../spec/life/neighbourhoods';
import { functionAt, staticArrayOf } from '../../judge/compile/places';
import type { Verdict } from '../../judge/verdict';
import { callsToMake, type CellUse } from '../calls';
import type { Substitution } from '../substitution';
import type { Need } from './charge';
import { CALL_OF, RULES, WHOLE_GAME } from './criteria';
import { anyAdapter, fatalWiringCrash, workingAdapter } from './infer/adapters';
import { cellUse, hasEmptyPlan, lacksAddNeighbor, outcomesOf, plainUse } from './infer/cell-use';
import {
  hasIdleStep,
  inferredAtCentre,
  inferredWithoutBoard,
  isStepUnwritten,
  whatTheStepLacks,
} from './infer/rule';
import { graphAfter, sharesCells } from './infer/storage';
import type { Subject, Tryout } from './subject';

export function whatIsLacking(subject: Subject, id: string, verdict: Verdict): Need | undefined {
  const { run, crash } = verdict;
  if (!run) return undefined;
  if (run.criterion.isDesign) return inDesign(subject, id, verdict);
  if (subject.isGrid && (id === 'plan-is-pure' || RULES.includes(id))) {
    return inLifeCell(subject, id, verdict);
  }

  const [adapter, lacking] = [workingAdapter(subject), () => whatTheStepLacks(subject)];
  if (CALL_OF[id]) {
    if (run.state === 'skipped') return CALL_OF[id] === 'size' ? 'wired cells' : 'a board';
    if (id === 'get-state' && !adapter && !crash && sharesCells(subject, [['create', 5, 5]], FIVE_BY_FIVE)) {
      return 'a board';
    }
    if (id === 'die' && /live cell/.test(verdict.failure?.title ?? '') && !canBeMadeAlive(subject)) {
      return 'a live cell';
    }
    return fatalWiringCrash(subject) && crash?.kind === 'threw' ? 'wired cells' : undefined;
  }
  const substitution: Partial<Substitution> = run.substitution ?? {};
  const hasWrongOutcome = run.state === 'failed' && !verdict.failure?.crash;
  if (RULES.includes(id)) return 'cell' in substitution ? undefined : lacking();
  if (id === 'simultaneous-update') {
    // A grid that has been given right neighbours, and still steps wrongly, has a mistake of its own.
    const isOwn = substitution.wires && hasWrongOutcome;
    return isOwn || lacking() === 'a step' || (!adapter && unwrittenStep(subject)) ? undefined : lacking();
  }
  if (id === 'edge-neighbours') {
    const needsNoStep =
      (substitution.stepsByNeighbours && !isStepUnwritten(subject)) ||
      (subject.isGrid && /is told of/.test(verdict.failure?.title ?? ''));
    if (lacking() === 'wired cells' || (needsNoStep && hasWrongOutcome)) return undefined;
    const callsOtherName = substitution.cell !== undefined;
    return lacksAddNeighbor(subject) && !callsOtherName ? 'the signatures' : lacking();
  }
  if (!WHOLE_GAME.includes(id)) return undefined;
  // A board with one cell in many places holds no pattern, and is still seen to play wrongly.
  if (!adapter) {
    return !crash && sharesCells(subject, [['create', 5, 5]], FIVE_BY_FIVE) ? undefined : lacking();
  }
  // A whole game has nothing to add when the step is a stub, is missing or never ends.
  const inferred = inferredAtCentre(subject);
  return inferred?.kind === 'crashes' && inferred.crash.kind !== 'threw' ? lacking() : undefined;
}

/** A step that is still a stub is its own criterion's, even while no pattern can be put on the board. */
export function unwrittenStep(subject: Subject): Tryout | undefined {
  const attempt = subject.attempt([['create', 3, 3], ['step']]);
  const { kind, operation, place } = attempt.crash ?? {};
  return kind === 'stub' &&
    operation === 'step' &&
    functionAt(subject.outline, place)?.owner === subject.classes.board
    ? attempt
    : undefined;
}

function canBeMadeAlive(subject: Subject): boolean {
  return (
    outcomesOf(
      subject,
      { ...plainUse(subject), link: undefined },
      [fromPicture(['...', '.O.', '...'])],
      0,
    )?.[0] === true
  );
}

function inLifeCell(subject: Subject, id: string, { failure }: Verdict): Need | undefined {
  if (id === 'plan-is-pure') {
    return failure?.crash || hasEmptyPlan(subject)
      ? 'a cell that steps'
      : canBeMadeAlive(subject)
        ? undefined
        : 'a live cell';
  }
  if (id === 'survival-rule' && !canBeMadeAlive(subject)) return 'a live cell';
  // A plan() that takes the new state itself, which act() then undoes, hides the rule that it follows.
  const use = cellUse(subject) as CellUse;
  const [before, planned] = [0, 1].map((steps) =>
    String(outcomesOf(subject, { ...use, step: use.step.slice(0, 1) }, ONE_OF_EACH_COUNT, steps)),
  );
  return inferredWithoutBoard(subject)?.fixedStates && before !== planned
    ? 'a plan that changes nothing'
    : undefined;
}

function hasMisnamedCell(subject: Subject): boolean {
  const isMade = (name: string): boolean =>
    subject.work.compilation.files.some(({ text }) => text.includes(`new ${name}(`));
  return (
    !subject.outlineOf('cell') &&
    subject.outline.classes.some(({ file, name }) => file.startsWith('Cell.') && isMade(name))
  );
}

function inDesign(subject: Subject, id: string, { run, crash, failure }: Verdict): Need | undefined {
  const adapter = anyAdapter(subject);
  const cells =
    (adapter && graphAfter(subject, callsToMake(adapter, blank(5, 5)), FIVE_BY_FIVE)?.cells) ?? [];
  // Only a board that works can be said to be built some other way. One that does not may be half written.
  if (id === 'cell-grid') {
    if (hasMisnamedCell(subject)) return 'the signatures';
    return workingAdapter(subject) ? undefined : whatTheStepLacks(subject);
  }
  if (crash || run?.state === 'skipped') {
    return cells.length > 0 && !/constructor/.test(failure?.title ?? '')
      ? (whatTheStepLacks(subject) ?? 'a step')
      : 'a board with cells';
  }
  if (id === 'rules-in-cell' && /through its cells/.test(failure?.title ?? '')) {
    return whatTheStepLacks(subject);
  }
  if (/hold their patterns/.test(failure?.title ?? '')) return 'a board';
  if (/is given some/.test(failure?.title ?? '')) return 'wired cells';
  if (/move states/.test(failure?.title ?? '')) return 'a step';
  if (id === 'cell-fields') {
    // A list that all cells share is a mistake in the wiring.
    if (staticArrayOf(subject.outlineOf('cell')) && whatTheStepLacks(subject) === 'wired cells') {
      return 'wired cells';
    }
    if (cells.length === 0 && /is filled/.test(failure?.title ?? '')) return 'a board with cells';
    // Cells that never get neighbours, on a board that does not play, have a wrong wiring and not a wrong design.
    const later =
      adapter &&
      graphAfter(subject, [...callsToMake(adapter, BUSY_BOARDS[0]), ['step']], FIVE_BY_FIVE)?.cells;
    const isUnwired =
      /is filled/.test(failure?.title ?? '') && ![...cells, ...(later ?? [])].some(({ heldIn }) => heldIn);
    if (isUnwired) return hasIdleStep(subject) ? 'wired cells' : whatTheStepLacks(subject);
    return undefined;
  }
  return id !== 'rules-in-cell' && cells.length === 0 ? 'a board with cells' : undefined;
}
