import { expectPrivateFields } from '../checks/privacy';
import { expectSamples } from '../checks/samples';
import { expectAnySequence } from '../checks/sequences';
import { expectSignatures, expectToCompile } from '../checks/source';
import { expectNoMemory } from '../checks/update-order';
import { criterion, describeAssignment } from '../suite';
import { requirePlayer } from './access';
import { lifeGrid } from './assignment';
import { expectGridConstruction, expectNewCellToBeDead } from './construction';
import { expectDie, expectToggle } from './edits';
import { expectGridPlanToChangeNothing, expectGridToDelegate, expectGridToMoveAtOnce } from './grid';
import { expectAnyCellAsNeighbour } from './lone-cell';
import { expectPurePlan } from './pure-plan';
import { expectLoneRule } from './rules';
import { expectCellsToBeTold, expectCellsToCountNeighbours } from './wiring';

/** A mistake in one of these also shows in the two criteria that play a whole game. */
const THE_STEP = ['survival-rule', 'birth-rule', 'simultaneous-update', 'edge-neighbours', 'plan-is-pure'];

// The order matters: a criterion goes round the calls that those before it have found wrong.
describeAssignment(lifeGrid, () => {
  describe('the source', () => {
    criterion('compiles', 'has no syntax or type errors', expectToCompile);
    criterion('signatures', 'exports both classes, which implement their interfaces', expectSignatures);
  });

  describe('making and editing a grid', () => {
    criterion('grid-construction', 'a new LifeCell is dead', expectNewCellToBeDead);
    criterion(
      'grid-construction',
      'has rows by cols distinct dead cells, which cellAt gives',
      expectGridConstruction,
    );
    criterion('toggle', 'flips that cell alone', expectToggle);
    criterion('die', 'leaves the cell dead, whatever it was', expectDie);
  });

  describe('a cell with no grid', () => {
    criterion('signatures', 'works with any Cell as its neighbour', expectAnyCellAsNeighbour);
    criterion('plan-is-pure', 'plan() changes no isAlive(), and twice is the same as once', expectPurePlan);
    criterion('survival-rule', 'a live cell is right in all 256 neighbourhoods', (exam) =>
      expectLoneRule(exam, true),
    );
    criterion('birth-rule', 'a dead cell is right in all 256 neighbourhoods', (exam) =>
      expectLoneRule(exam, false),
    );
  });

  describe('one generation', () => {
    criterion(
      'simultaneous-update',
      'no cell counts a neighbour that has already changed',
      expectGridToMoveAtOnce,
    );
    criterion('simultaneous-update', "the grid's plan() changes nothing", expectGridPlanToChangeNothing);
    criterion('simultaneous-update', 'a grid that has been running steps as a fresh one does', (exam) =>
      expectNoMemory(requirePlayer(exam), ['plan-is-pure']),
    );
    criterion(
      'edge-neighbours',
      'each cell counts the 3, 5 or 8 around it, on square, oblong and thin grids',
      expectCellsToCountNeighbours,
    );
    criterion(
      'edge-neighbours',
      'each cell is told of exactly the cells around it, once each',
      expectCellsToBeTold,
    );
  });

  describe('a whole game', () => {
    criterion('samples', 'the five sample boards match the model, cell for cell', (exam) =>
      expectSamples(requirePlayer(exam), THE_STEP),
    );
    criterion('any-sequence', 'any mix of calls, on several grids at once, matches the model', (exam) => {
      const player = requirePlayer(exam);
      const edits = (['toggle', 'die'] as const).filter((edit) => !exam.lost(edit));
      expectAnySequence(player, { ways: [player.setUp], edits }, THE_STEP);
    });
  });

  describe('the design', () => {
    criterion('private-fields', 'every instance variable of both classes is private', expectPrivateFields);
    criterion(
      'rules-in-cell',
      'LifeGrid neither counts neighbours nor decides who lives',
      expectGridToDelegate,
    );
  });
});
