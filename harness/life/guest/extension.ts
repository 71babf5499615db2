// What the Life assignments add to the sandbox: the modules that their tests import, and the advisor's own code.
import * as cells from '../../../spec/cells';
import { type Construction, watchedConstruction } from '../../../spec/cells/construction';
import * as life from '../../../spec/life';
import { type Board, placed, withCell } from '../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../spec/life/fixed-boards';
import { game } from '../../../spec/life/game';
import { NEIGHBOURHOODS } from '../../../spec/life/neighbourhoods';
import { SAMPLES } from '../../../spec/life/samples';
import type { Class } from '../../judge/inspect/program';
import type { Fault } from '../../judge/sandbox/fault';
import { faultOf } from '../../judge/sandbox/guest/faults';
import type { Loader } from '../../judge/sandbox/guest/loader';
import type { Extension } from '../../judge/tests/guest/test-session';
import { type Call, type CellUse, onASquare } from '../calls';
import { gameOf } from '../rule-text';
import type { Substitution } from '../substitution';
import { nextInTheirGame } from '../their-game';
import { boardImplementation } from './board-implementations';
import { stepCell } from './cell-alone';
import { gridImplementation } from './grid-implementations';
import { Player } from './player';
import { PROBES } from './probes';
import { boardStandIns, gridStandIns, theirStep } from './stand-ins';

/** A list of calls for a `Player`. The probes can be among them. */
export interface Question {
  readonly isGrid: boolean;
  readonly calls: readonly Call[];
  /** Whether to load the program afresh first. */
  readonly reloads: boolean;
}

export interface Answer {
  /** One for each call that finished. */
  readonly answers: unknown[];
  readonly fault?: Fault;
}

const [LIFE, CELLS] = [{ ...life }, { ...cells }];
let answers: unknown[] = [];

// What is made now is part of the memory that every run starts from.
for (const make of [life.manyBoards, life.oneBoardOfEachSize, life.manyThinBoards]) make();

export const extension: Extension = {
  begin({ variant, substitution }, loader) {
    Object.assign(game, gameOf(variant));
    const given = substitution as Substitution | undefined;
    const replacing = given ? replacementsFor(given, loader) : {};
    const library = (original: object) => (): object => (given ? { ...original, ...replacing } : original);
    return {
      libraries: { 'lifegrade/life': library(LIFE), 'lifegrade/cells': library(CELLS) },
      exportsOf(file) {
        const name = file.replace(/\.\w+$/, '');
        if (given?.implementation) return { ...replacing, default: replacing[name], __esModule: true };
        // A demonstration in the file must have run before a test begins to watch the cells that are made.
        if (given?.isInspected) loader.exportsOf(file);
        return name in replacing ? { [name]: replacing[name] } : loader.exportsOf(file);
      },
    };
  },

  answer(question, { variant }, loader): Answer {
    const { isGrid, calls, reloads } = question as Question;
    const player = new Player(loader, isGrid);
    Object.assign(game, gameOf(variant));
    answers = [];
    if (reloads) loader.unload();
    try {
      for (const [name, ...args] of calls) {
        loader.takeMiss();
        const probe = (PROBES as Record<string, unknown>)[name];
        answers.push(
          typeof probe === 'function'
            ? Reflect.apply(probe, undefined, [player, ...args])
            : player.perform([name, ...args]),
        );
      }
      return { answers };
    } catch (thrown) {
      return { answers, fault: faultOf(thrown, loader) };
    }
  },

  partOfAnswer: (): Answer => ({ answers }),
};

/** The student's classes and the spec's exports that a substitution replaces, by their names. */
function replacementsFor(substitution: Substitution, loader: Loader): Record<string, unknown> {
  const {
    isGrid,
    implementation,
    rule,
    around,
    sources,
    order,
    isAsItIs,
    cell,
    usesSmallBoards,
    usesSquares,
  } = substitution;
  if (implementation) return (isGrid ? gridImplementation : boardImplementation)(game, implementation);
  loader.hiddenFields = substitution.hiddenFields ?? [];
  const replacing = (isGrid ? gridStandIns : boardStandIns)(loader, substitution);

  if (rule ?? around ?? sources ?? order ?? isAsItIs) {
    replacing.nextGeneration = (start: Board) =>
      nextInTheirGame(start, substitution, game, () => theirStep(loader, substitution, start));
    replacing.middleLivesNext = (square: Board): boolean => {
      const theirs = (): Board =>
        withCell(square, { row: 1, col: 1 }, stepCell(new Player(loader, isGrid), cell as CellUse, square));
      return nextInTheirGame(square, substitution, game, theirs)[1][1];
    };
  }
  if (usesSmallBoards) {
    replacing.boardsWithEveryNeighbourhood = () =>
      NEIGHBOURHOODS.map((each) => placed(each, FIVE_BY_FIVE, { row: 1, col: 1 }));
  }
  if (usesSquares) {
    replacing.SAMPLES = SAMPLES.map((sample) => ({ ...sample, board: onASquare(sample.board) }));
  }
  if (substitution.isInspected) {
    replacing.watchedConstruction = (Cell: Class, construct: () => unknown) =>
      constructionSoFar(Cell, construct);
  }
  return replacing;
}

/** A constructor that stops after it has wired its cells has still shown which lines do that. */
function constructionSoFar(Cell: Class, construct: () => unknown): Construction {
  const construction = watchedConstruction(Cell, construct, true);
  if (construction.error !== undefined && construction.wiringLines.length === 0) throw construction.error;
  return construction;
}
