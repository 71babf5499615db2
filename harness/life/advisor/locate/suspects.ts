// Ranks the student's statements by how likely each is to hold the mistake behind one failure.
import type { Suspect } from '../../../judge/advisor';
import { placeAt } from '../../../judge/compile/outline';
import { isWithin } from '../../../judge/compile/places';
import type { Statement } from '../../../judge/compile/statements';
import { isParameter } from '../../../judge/repair/edits/edit';
import { usedUndefined, type Verdict } from '../../../judge/verdict';
import type { Work } from '../../../judge/work';
import { METHOD_OWNERS } from '../charge';
import { RULES } from '../criteria';
import { workingAdapter } from '../infer/adapters';
import { EDITING, MAKING, STEPPING } from '../members';
import { type Subject, subjectOf } from '../subject';
import {
  COUNT,
  FOCUS,
  focusOf,
  isAboutPlan,
  RIGHT_LINKS,
  SKIPPED_CELLS,
  STARTS_ALIVE,
  UNEVEN_STEP,
  WIRED_IN_STEP,
} from './focus';
import { inSameMethod, weightOfLook, wrappingIn } from './looks';
import { wiringFault } from './miswired';
import { leavesLoop, noteOn } from './notes';
import { type Role, withRoles, type WithRoles } from './roles';
import { isUsualLine } from './usual-lines';
import { wiringClues } from './wiring-clues';

/** A condition on the cell's own state, as it is mostly written for a dead cell. */
const ASKS_IF_DEAD = /^(if *\(|const \w+ = )(.*[&|] *)?(!this\.|this\.[#\w()]+ *===? *false)/;

const CHANGES_A_LIST = /\bthis\.#?\w+\.(pop|shift|splice|push)\(|^(this\.#?\w+) = \2\.filter\(/;

export function suspects(work: Work, id: string, verdict: Verdict): Suspect[] {
  const subject = subjectOf(work);
  const statements = withRoles(work.compilation, subject.classes);
  const { crash, diagnosis, places = [], failure } = verdict;
  const trace = failure?.trace ?? new Map<string, ReadonlySet<Statement>>();
  const isRun = (members: readonly string[], { statement }: WithRoles): boolean =>
    members.some((each) => trace.get(each)?.has(statement));
  const hasRun = (each: WithRoles): boolean => isRun([...trace.keys()], each);
  const focus = focusOf(subject, id, verdict, statements);
  const crashing = statements.findLast(
    ({ statement }) => crash?.place && isWithin(crash.place, statement),
  )?.statement;
  const missing = crashing && crash && usedUndefined(crash) ? sourcesOfValue(statements, crashing) : [];
  const isLeftOver =
    !diagnosis && (id === 'plan-is-pure' || /carries nothing over/.test(failure?.title ?? ''));
  // A test of the usual form may still compare the wrong names. Cells that are counted twice too suggest a clamp instead.
  const mayMixUpNames =
    diagnosis === 'swapped-axes' ||
    (diagnosis === 'counts-self' && !verdict.otherDiagnoses?.includes('duplicate-neighbours'));
  const entered = new Set(
    statements.filter(hasRun).map(({ statement }) => statement.within?.line + statement.file),
  );

  /** An empty method has no statement to count, so it goes by whether one that ran names it. */
  const isReached = (each: WithRoles): boolean => {
    const { kind, within: { name = '' } = {} } = each.statement;
    if (kind !== 'empty method') return isRun(focus.members, each);
    if (isAboutPlan(id, failure) && name === 'act') return false;
    const isAskedFor =
      /^(plan|act|nextGeneration|addNeighbor)$/.test(name) &&
      (focus.members === STEPPING ||
        (id === 'edge-neighbours' && ((!diagnosis && focus !== FOCUS[id]) || name === 'addNeighbor')));
    return (
      Boolean(focus.methods?.test(name)) ||
      isAskedFor ||
      statements.some((other) => hasRun(other) && other.statement.text.includes(`.${name}(`))
    );
  };

  // A test of a cell by itself says nothing of the board's code.
  const board = subject.outlineOf('board');
  const isOfBoard = ({ statement }: WithRoles): boolean => board !== undefined && isWithin(statement, board);
  const isCellAlone = entered.size > 0 && !statements.some((each) => hasRun(each) && isOfBoard(each));
  const wiring = focus === FOCUS['edge-neighbours'] && !crash ? wiringFault(subject) : undefined;
  const hasRightWiring = focus === RIGHT_LINKS || focus === SKIPPED_CELLS;
  const clueAt = focus === FOCUS['edge-neighbours'] ? wiringClues(subject, statements, wiring) : undefined;
  // Nothing that runs only later can be why a new board's cells have the wrong neighbours.
  const runsOnlyLater = (each: WithRoles): boolean => hasRun(each) && !isRun(MAKING, each);
  // Where no wiring runs at all, the line that is wanted is not there, and nothing marks out any other.
  const isUnwired =
    wiring === 'none given' && !statements.some((each) => each.roles.links === 0 && hasRun(each));
  return statements
    .filter((each) => !(isCellAlone && isOfBoard(each)) && !(wiring && runsOnlyLater(each)))
    .map((each): Suspect => {
      const { statement, roles } = each;
      const { within, kind, text, isEmpty } = statement;
      const weights = (Object.entries(focus.roles) as [Role, number][]).flatMap(([role, weight]) =>
        roles[role] === undefined ? [] : [weight * (1 - roles[role] / 10)],
      );
      const forRole = weights.length > 0 ? Math.max(...weights) : 0;
      const clue = clueAt?.(each);
      const parts = [
        forRole,
        (isRun(focus.members, each) || (forRole > 0 && isTable(statement))) && 6,
        isEmpty && isReached(each) && 30,
        clue?.weight,
        (focus === COUNT || focus === RIGHT_LINKS) &&
          each.inCell &&
          hasRun(each) &&
          leavesLoop(statement) &&
          8,
        isLeftOver && /this\.#?\w+ *(\+\+|\+=)/.test(text) && 8,
        // A step has no need to take anything out of a cell's list, or to add to one.
        (id === 'plan-is-pure' || (id === 'simultaneous-update' && !isAboutPlan(id, failure))) &&
          focus !== WIRED_IN_STEP &&
          each.inCell &&
          isRun(STEPPING, each) &&
          CHANGES_A_LIST.test(text) &&
          10,
        hasRun(each) ? 2 : within && !entered.has(within.line + statement.file) && -4,
        within && focus.methods?.test(within.name) && 5,
        // A call that goes wrong on a board that works is not mended in the constructor.
        /^(set|toggle)-state$/.test(id) &&
          !crash &&
          !diagnosis &&
          workingAdapter(subject) &&
          !isRun(focus.members, each) &&
          !isEmpty &&
          -8,
        // A next state that goes stale after an edit is the edit's to put right, or the rule's.
        id === 'any-sequence' && isRun(EDITING, each) && !isRun(MAKING, each) && !isRun(STEPPING, each) && 7,
        // A cell that takes its next state before it counts, in one method, cannot be stepped rightly by any board.
        id === 'simultaneous-update' &&
          !diagnosis &&
          roles.changes === 0 &&
          statements.some(
            (other) =>
              other.roles.counts === 0 &&
              inSameMethod(other.statement, statement) &&
              other.statement.line > statement.line,
          ) &&
          10,
        // A board that steps every cell has no need to ask a cell first.
        ((focus === FOCUS['simultaneous-update'] && !diagnosis) || focus === UNEVEN_STEP) &&
          !each.inCell &&
          kind === 'condition' &&
          isRun(STEPPING, each) &&
          6,
        // Where the neighbours are right, so is the code that only gives them, however it looks.
        !(hasRightWiring && roles.links !== undefined && !isRun(STEPPING, each)) &&
          weightOfLook(diagnosis, each, statements, forRole),
        !crash && places.some((place) => isWithin(place, statement)) && 30,
        crashing === statement && (missing.length > 0 ? 7 : 30),
        crashing?.within && inSameMethod(crashing, statement) && 3,
        // The cell only keeps what it is given.
        missing.includes(statement) && !(each.inCell && roles.links !== undefined) && 3,
        // Where no comparison of the count ran, the condition that kept it from running is likelier than the count.
        diagnosis === 'wrong-rule' && kind === 'condition' && roles.decides === 1 && roles.counts !== 0 && 1,
        RULES.includes(id) && ASKS_IF_DEAD.test(text) && (id === 'birth-rule' ? 2 : -2),
        crash?.callers?.some((place) => isWithin(place, statement)) && 3,
        // A read of another object's field, and a cast.
        id === 'signatures' && /(?<!this)\.#?(?!length)\w+\b(?!\()/.test(text) && 3,
        id === 'signatures' && /\bas \w|<\w+>\(?\w|\[['"]/.test(text) && 4,
        id === 'get-state' &&
          kind === 'action' &&
          (statement.writes.length > 0 || text.includes('.push(')) &&
          statement.nodes.some(isParameter) &&
          6,
        isAboutPlan(id, failure) && isRun(['plan'], each) && text.includes('.act(') && 4,
        // A new cell has nothing but its first values.
        (focus === STARTS_ALIVE ? each.inCell : id === 'grid-construction' && isCellAlone) &&
          isTable(statement) &&
          12,
        // Another first value only puts off the moment at which a next state goes stale.
        kind === 'field' && (diagnosis === 'stale-next-state' ? -12 : -1),
        /^throw .*Not implemented/.test(text) && crashing !== statement && -20,
      ];
      const weight = parts.reduce<number>((sum, part) => sum + (part || 0), 0);
      const note = clue?.note ?? noteOn(each, focus, hasRun(each), diagnosis);
      const part = wrappingIn(statement, diagnosis) ?? (forRole > 0 ? each.link : undefined);
      return {
        statement,
        place: part && placeAt(part.getSourceFile(), part.getStart()),
        weight,
        note: isUnwired && !isEmpty ? undefined : note,
        clue: clue?.isTelling ? clue.note : undefined,
        isUsual: (!mayMixUpNames && isUsualLine(statement)) || undefined,
        owner: ownerOfStatement(subject, id, each),
      };
    })
    .sort((a, b) => b.weight - a.weight);
}

function ownerOfStatement(
  { isGrid }: Subject,
  id: string,
  { statement, roles: { links = Infinity, makes = Infinity } }: WithRoles,
): string | undefined {
  const constructing = isGrid ? 'grid-construction' : 'size-constructor';
  if (statement.within?.name === 'cellAt' && isGrid) return constructing;
  return (
    METHOD_OWNERS.get(statement.within?.name) ??
    (links < makes ? 'edge-neighbours' : makes < links && id === 'edge-neighbours' ? constructing : undefined)
  );
}

/** A constant, a table or a field's first value, none of which is counted in a trace. */
function isTable({ kind, within, text }: Statement): boolean {
  return (kind === 'field' || !within) && /=.*(\d|true|false|['"])/s.test(text);
}

/** The statements that put something into the variables and fields that a statement reads. */
function sourcesOfValue(statements: readonly WithRoles[], using: Statement): Statement[] {
  const names = new Set(using.text.match(/#?\w+/g));
  return statements
    .map(({ statement }) => statement)
    .filter(
      (each) =>
        each !== using &&
        each.writes.some((name) => names.has(name)) &&
        (each.kind !== 'loop' || inSameMethod(each, using)),
    );
}
