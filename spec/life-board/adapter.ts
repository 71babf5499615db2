import type { BoardAdapter } from '../observe/adapter';
import type { Submission } from '../observe/submission';
import { byGetState, bySetState, bySize, byState, calls } from './calls';
import { deadBoards } from './constructors';
import { crashedInWiring, references, sharesCells } from './layout';
import { loneCell } from './lone-cell';
import { allWorkingCalls, anySetUp, workingCalls } from './working-calls';

export function adapterFor(submission: Submission): BoardAdapter {
  return {
    workingCalls: () => workingCalls(submission),
    allWorkingCalls: () => allWorkingCalls(submission),
    anySetUp: () => anySetUp(submission),
    construct: bySize,
    deadBoards: (size) => deadBoards(submission, size),
    plainCalls: [
      { setUp: byState, read: byGetState, about: ['state-constructor'] },
      { setUp: bySetState, read: byGetState, about: ['set-state'] },
    ],
    plainRead: byGetState,
    harmlessCalls: [],
    edits: ['toggle', 'setState'],
    edit: ({ kind, at, state }) =>
      kind === 'setState' ? calls.setState(state) : calls.toggle(at.row, at.col),
    references: (size, setUp) => references(submission, size, setUp),
    crashedInWiring: (crash, size) => crashedInWiring(submission, crash, size),
    sharesCells: (size, setUp) => sharesCells(submission, size, setUp),
    loneCell: () => loneCell(submission),
    prefersLoneCell: false,
  };
}
