// What plain `mocha` runs.
import { describeLifeBoard } from './life-board/life-board.spec';
import { describeLifeGrid } from './life-grid/life-grid.spec';

describeLifeBoard();
describeLifeGrid();
