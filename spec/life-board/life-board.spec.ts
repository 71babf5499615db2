import { expectPrivateFields } from '../checks/privacy';
import { expectRule } from '../checks/rules';
import { expectSamples } from '../checks/samples';
import { expectAnySequence } from '../checks/sequences';
import { expectSignatures, expectToCompile } from '../checks/source';
import { expectNoMemory, expectSimultaneousUpdate } from '../checks/update-order';
import { criterion, describeAssignment } from '../suite';
import { requirePlayer } from './access';
import { lifeBoard } from './assignment';
import { expectSharedConstruction } from './construction';
import { expectRightShape, expectSizeConstructor, expectStateConstructor } from './constructors';
import { expectSetState, expectToggleState } from './edits';
import { expectGetState } from './get-state';
import { expectNoPosition } from './position';
import { expectBoardToDelegate, expectCellFields, expectCellGrid } from './structure';
import { expectConstructorsToAgree, expectThinBoardsToHold, expectWiring, soundMakers } from './wiring';

/** A mistake in one of these also shows in the two criteria that play a whole game. */
const THE_STEP = ['survival-rule', 'birth-rule', 'simultaneous-update', 'edge-neighbours'];

// The order matters: a criterion goes round the calls that those before it have found wrong.
describeAssignment(lifeBoard, () => {
  describe('the source', () => {
    criterion('compiles', 'has no syntax or type errors', expectToCompile);
    criterion(
      'signatures',
      'exports both classes, with the required constructors and methods',
      expectSignatures,
    );
  });

  describe('making, reading and editing a board', () => {
    criterion('size-constructor', 'new LifeBoard(w, h) has w columns and h rows', expectRightShape);
    criterion('size-constructor', 'new LifeBoard(w, h) is all dead', expectSizeConstructor);
    criterion(
      'get-state',
      'overwrites every entry of its array, and leaves the board as it was',
      expectGetState,
    );
    criterion('toggle-state', 'flips exactly the cell at row r, column c', expectToggleState);
    criterion('set-state', 'sets every cell, and neither keeps nor changes its argument', expectSetState);
    criterion(
      'state-constructor',
      'copies size and cells, and neither keeps nor changes its argument',
      expectStateConstructor,
    );
  });

  describe('one generation', () => {
    criterion('survival-rule', 'a live cell is right in all 256 neighbourhoods', (exam) =>
      expectRule(requirePlayer(exam), true),
    );
    criterion('birth-rule', 'a dead cell is right in all 256 neighbourhoods', (exam) =>
      expectRule(requirePlayer(exam), false),
    );
    criterion('simultaneous-update', 'no cell counts a neighbour that has already changed', (exam) =>
      expectSimultaneousUpdate(requirePlayer(exam)),
    );
    criterion('simultaneous-update', 'a board that has been running steps as a fresh one does', (exam) =>
      expectNoMemory(requirePlayer(exam)),
    );
    criterion(
      'edge-neighbours',
      'each cell counts the 3, 5 or 8 around it, on square, oblong and thin boards',
      expectWiring,
    );
    criterion('edge-neighbours', 'both constructors wire their cells alike', expectConstructorsToAgree);
    criterion('edge-neighbours', 'every call works on a board one cell wide', expectThinBoardsToHold);
  });

  describe('a whole game', () => {
    criterion('samples', 'the five sample boards match the model, cell for cell', (exam) =>
      expectSamples(requirePlayer(exam), THE_STEP),
    );
    criterion('any-sequence', 'any mix of calls, on several boards at once, matches the model', (exam) => {
      const player = requirePlayer(exam);
      const ways = [...new Set([player.setUp, ...soundMakers(player).map(({ setUp }) => setUp)])];
      const edits = [
        ...(exam.lost('toggle-state') ? [] : ['toggle' as const]),
        ...(exam.lost('set-state') ? [] : ['setState' as const]),
      ];
      expectAnySequence(player, { ways, edits }, THE_STEP);
    });
  });

  describe('the design', () => {
    criterion('cell-grid', 'the board is a two-dimensional array of Cell', expectCellGrid);
    criterion(
      'rules-in-cell',
      'LifeBoard neither counts neighbours nor decides who lives',
      expectBoardToDelegate,
    );
    criterion(
      'cell-fields',
      'Cell has a current state, a next state and a filled array of neighbours',
      expectCellFields,
    );
    criterion('no-position', 'a Cell keeps nothing that says where it is', expectNoPosition);
    criterion('private-fields', 'every instance variable of both classes is private', expectPrivateFields);
    criterion(
      'shared-construction',
      'the constructors share the code that builds and wires',
      expectSharedConstruction,
    );
  });
});
