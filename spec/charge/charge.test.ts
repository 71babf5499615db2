import { expect } from 'chai';
import { lifeBoard } from '../life-board/assignment';
import { lifeGrid } from '../life-grid/assignment';
import { charge } from './charge';

const at = (line: number) => ({ file: 'LifeBoard.ts', line });
const crash = (line: number, kind = 'threw', operation = 'step') => ({
  kind,
  operation,
  text: '',
  place: at(line),
});
const fail = (finding = {}) => ({ status: 'fail', finding: { message: 'wrong', ...finding } });
const needs = (need: string, cause?: object) => ({ status: 'blocked', need, crash: cause });
const review = { status: 'review', finding: { message: 'unusual' } };
const setState = { name: 'setState', ...at(30), lastLine: 35 };
const outline = { classes: [{ name: 'LifeBoard', methods: [setState] }] };

/** The outcomes that are not a pass, every verdict that is not, and what else is known. */
const TABLE: Record<string, [object, object, object?]> = {
  'a whole game follows from a wrong rule': [
    { 'birth-rule': fail(), samples: fail(), 'any-sequence': fail() },
    { 'birth-rule': 'fail', samples: 'follows birth-rule', 'any-sequence': 'follows birth-rule' },
  ],
  'a further mistake in a whole game stands by itself': [
    { 'birth-rule': fail({ diagnosis: 'wrong-rule' }), 'any-sequence': fail({ diagnosis: 'static-state' }) },
    { 'birth-rule': 'fail', 'any-sequence': 'fail' },
  ],
  'one crash is charged once': [
    { 'state-constructor': fail({ crash: crash(9) }), 'size-constructor': fail({ crash: crash(9) }) },
    { 'size-constructor': 'fail', 'state-constructor': 'blocked by size-constructor' },
  ],
  'two crashes are two mistakes': [
    { 'get-state': fail({ crash: crash(40) }), 'toggle-state': fail({ crash: crash(50) }) },
    { 'get-state': 'fail', 'toggle-state': 'fail' },
  ],
  "a crash in a method goes to that method's criterion": [
    { 'size-constructor': fail({ crash: crash(31) }), 'set-state': fail({ crash: crash(31) }) },
    { 'set-state': 'fail', 'size-constructor': 'blocked by set-state' },
  ],
  'a call that goes through a wrong one is blocked by it': [
    { 'toggle-state': fail({ methodsUsed: ['setState'] }), 'set-state': fail() },
    { 'set-state': 'fail', 'toggle-state': 'blocked by set-state' },
  ],
  'a call that goes through a right one is not': [
    { 'toggle-state': fail({ methodsUsed: ['setState'] }) },
    { 'toggle-state': 'fail' },
  ],
  'findings with one cause are one mistake': [
    { 'edge-neighbours': fail({ cause: 'x' }), 'birth-rule': fail({ cause: 'x' }) },
    { 'birth-rule': 'fail', 'edge-neighbours': 'blocked by birth-rule' },
  ],
  'a check that could not run is blocked, in design too': [
    {
      'edge-neighbours': fail(),
      'birth-rule': needs('wired cells'),
      'no-position': needs('a board with cells'),
    },
    {
      'edge-neighbours': 'fail',
      'birth-rule': 'blocked by edge-neighbours',
      'no-position': 'blocked by edge-neighbours',
    },
  ],
  'a need that no check has explained fails its provider, and not the check': [
    { 'no-position': needs('a board with cells') },
    { 'size-constructor': 'fail', 'no-position': 'blocked by size-constructor' },
  ],
  'a crash on a line with a type error is blocked by the compiler, all the way down': [
    { compiles: fail(), 'simultaneous-update': fail({ crash: crash(20) }), 'birth-rule': needs('a step') },
    { compiles: 'fail', 'simultaneous-update': 'blocked by compiles', 'birth-rule': 'blocked by compiles' },
    { problems: [{ ...at(20), kind: 'type', text: '' }] },
  ],
  'a missing method is charged to the signatures': [
    { signatures: fail(), 'toggle-state': fail({ crash: { kind: 'missing', operation: 'toggle' } }) },
    { signatures: 'fail', 'toggle-state': 'blocked by signatures' },
  ],
  'a count that is never reset is charged to plan() alone': [
    { 'plan-is-pure': fail(), 'simultaneous-update': fail({ isCarriedOver: true }) },
    { 'plan-is-pure': 'fail' },
    { assignment: lifeGrid },
  ],
  'a failure outweighs a review, and a review a pass': [
    { 'rules-in-cell': [review, fail()], 'cell-fields': [{ status: 'pass' }, review] },
    { 'rules-in-cell': 'fail', 'cell-fields': 'review' },
  ],
};

describe('charging', () => {
  for (const [name, [given, expected, known]] of Object.entries(TABLE)) {
    it(name, () => {
      const { assignment = lifeBoard, problems = [] } = { ...known } as Record<string, never>;
      const outcomes = assignment.criteria.map(({ id }) => [id, [given[id] ?? { status: 'pass' }].flat()]);
      for (const order of [outcomes, outcomes.toReversed()]) {
        const verdicts = [
          ...charge(new Map(order as never), { problems, brokenSignatures: [], outline } as never),
        ];
        const lost = verdicts
          .filter(([, { status }]) => status !== 'pass')
          .map(([id, { status, blockedBy, followsFrom }]) => [
            id,
            blockedBy ? `blocked by ${blockedBy}` : followsFrom ? `follows ${followsFrom}` : status,
          ]);
        expect(Object.fromEntries(lost)).to.deep.equal(expected);
      }
    });
  }
});
