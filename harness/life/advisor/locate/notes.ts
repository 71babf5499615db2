// Says what a statement does, in words that are true whether or not the mistake is there.
import ts from 'typescript';
import type { Statement } from '../../../judge/compile/statements';
import { whatHappenedAt } from '../../../judge/locate/pointers';
import { type Focus, WIRED_IN_STEP } from './focus';
import { endsShortSeries, repeatsOuterLimit, wrappingIn } from './looks';
import { type Role, type WithRoles } from './roles';

/** What a statement does that has a role itself. */
const NOTES: Readonly<Record<Role, string>> = {
  makes: 'The cells are made or stored here.',
  links: 'A cell gets a neighbour here.',
  counts: 'A cell goes through its neighbours here.',
  decides: 'This is part of the rule by which a cell decides.',
  changes: 'This is meant to change the cell.',
  commands: 'The board calls on a cell here.',
  shares: 'This exists only once, for all cells and boards.',
};

export function noteOn(
  { statement, roles }: WithRoles,
  focus: Focus,
  hasRun: boolean,
  diagnosis?: string,
): string | undefined {
  if (wrappingIn(statement, diagnosis)) {
    return 'What does this give for a place beyond the edge?';
  }
  if (repeatsOuterLimit(statement, diagnosis)) return 'This loop has the same limit as one around it.';
  if (roles.shares === 0 && diagnosis === 'static-state') return NOTES.shares;
  if (diagnosis === 'returns-new-array' && returnsFrom('getState', statement)) {
    return 'What is returned here is not written into the array that was given.';
  }
  if (diagnosis === 'missing-neighbours' && endsShortSeries(statement)) {
    return 'The neighbours are given one by one, and there are fewer than eight of these calls.';
  }
  if (hasRun && leavesLoop(statement)) return 'This ends its loop early.';
  if (focus === WIRED_IN_STEP && roles.links !== undefined) {
    return statement.kind === 'action' ? 'Cells get neighbours from here, during a step.' : undefined;
  }
  const own = (Object.keys(focus.roles) as Role[]).find((role) => roles[role] === 0);
  const isPlain =
    hasRun && statement.within && !statement.isEmpty && !['loop', 'field'].includes(statement.kind);
  return own && isPlain ? NOTES[own] : whatHappenedAt(statement, hasRun);
}

export function leavesLoop({ nodes: [node] }: Statement): boolean {
  const left = ts.findAncestor(
    node,
    (each) => ts.isIterationStatement(each, false) || ts.isSwitchStatement(each) || ts.isFunctionLike(each),
  );
  return (
    (ts.isBreakStatement(node) || ts.isReturnStatement(node)) && ts.isIterationStatement(left ?? node, false)
  );
}

/** Whether it gives the method's own result, and not that of a callback inside it. */
function returnsFrom(method: string, { nodes: [node] }: Statement): boolean {
  return (
    ts.isReturnStatement(node) &&
    node.expression !== undefined &&
    ts.findAncestor(node, ts.isFunctionLike)?.name?.getText() === method
  );
}
