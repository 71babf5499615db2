// A few short scenarios that tell at once whether an edit has helped. Only the whole suite gives verdicts.
import type { CriterionId } from '../charge/tables';
import { RULES } from '../charge/tables';
import { hasFit, requireFit } from '../diagnose/centre-fit';
import { loneCellFit, rightOutcome } from '../diagnose/lone-cell-fit';
import { blank, inverse, sizeOf, type Board } from '../life/board';
import { BUSY_BOARDS, EVERY_NEIGHBOURHOOD, fixedBoards, ONE_OF_EACH_COUNT } from '../life/fixed-boards';
import type { Rule } from '../life/game';
import { nextGeneration } from '../life/game';
import type { BoardCalls } from '../observe/adapter';
import { calls } from '../observe/calls';
import { edited } from '../observe/edits';
import { linesOf, type Line, type Scenario } from '../observe/scenario';
import { scenarioOfSteps } from '../observe/steps';
import type { Submission } from '../observe/submission';

export interface QuickTrial {
  readonly scenario: Scenario;
  /** The criteria that cannot hold while it goes wrong. */
  readonly about: readonly CriterionId[];
}

const [WIDE, TALL] = [
  { rows: 3, cols: 4 },
  { rows: 4, cols: 3 },
];
const STEP: CriterionId[] = ['simultaneous-update', 'edge-neighbours', 'plan-is-pure', 'any-sequence'];
const EDITS = { toggle: ['toggle', 'toggle-state'], die: ['die'], setState: ['set-state'] } as const;

/** The rule that the cells really follow, if one can be told. */
function ownRule(submission: Submission): Rule {
  const fit = hasFit(submission) ? requireFit(submission) : loneCellFit(submission)?.fit;
  const counts = (alive: boolean): number[] =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => fit?.rule(alive, count));
  const dependsOnCount = [true, false].some((alive) => counts(alive).length % 9 > 0);
  return fit?.misfits === 0 && dependsOnCount
    ? { birth: counts(false), survival: counts(true) }
    : submission.game.rule;
}

/** The cheapest come first. Unless the failure is a rule's, they assume the student's own rule, which is charged apart. */
export function quickTrials(submission: Submission, id: string): QuickTrial[] {
  const { adapter } = submission;
  const game = (RULES as readonly string[]).includes(id)
    ? submission.game
    : { ...submission.game, rule: ownRule(submission) };
  const way = adapter.workingCalls() ?? adapter.plainCalls[0];
  const patterns = [WIDE, TALL].flatMap((size) => fixedBoards(size, 1));
  const showing = ({ setUp, read }: BoardCalls, start: Board, ...more: Line[]): Scenario => ({
    size: sizeOf(start),
    lines: [...linesOf(setUp(start)), { call: read(sizeOf(start)), expected: start }, ...more],
  });
  const editing = (kind: keyof typeof EDITS, start: Board, isStepped: boolean): Line[] => {
    let board = start;
    const reading = (next: Board): Line => ({ call: way.read(sizeOf(start)), expected: (board = next) });
    return [
      { row: 1, col: 2 },
      { row: 2, col: 0 },
      { row: 2, col: 0 },
      { row: 0, col: 1 },
    ].flatMap((at) => {
      const move = { at, state: inverse(board) };
      const lines = [{ call: adapter.edit({ ...move, kind }) }, reading(edited(board, kind, move))];
      return isStepped ? [...lines, { call: calls.step() }, reading(nextGeneration(board, game))] : lines;
    });
  };
  // Finding out how to use a life-board's Cell is slow, and a board that steps shows the rules as well.
  const hasOtherMistake = (): boolean =>
    submission.goesWrong(scenarioOfSteps({ ...game, rule: ownRule(submission) }, BUSY_BOARDS[0], 3, way));
  const needsCell =
    adapter.prefersLoneCell ||
    !hasFit(submission) ||
    ((RULES as readonly string[]).includes(id) && hasOtherMistake());
  const cell = needsCell ? adapter.loneCell() : undefined;
  const rules: CriterionId[] = cell ? [] : ['survival-rule', 'birth-rule'];
  const stepping =
    (about: CriterionId[], generations: number) =>
    (start: Board): QuickTrial => ({
      about,
      scenario: scenarioOfSteps(game, start, generations, way),
    });
  const thin = submission.inputs.thinSizes.slice(3, 5).map((size) => inverse(blank(size)));
  return [
    ...patterns.flatMap((start): QuickTrial[] => [
      {
        about: ['size-constructor', 'grid-construction'],
        scenario: showing({ ...way, setUp: () => [adapter.construct(sizeOf(start))] }, blank(sizeOf(start))),
      },
      ...adapter.plainCalls.map(({ setUp, about }) => ({
        about: about as CriterionId[],
        scenario: showing({ ...way, setUp }, start),
      })),
      { about: ['get-state'], scenario: showing({ ...way, read: adapter.plainRead }, start) },
      ...adapter.harmlessCalls.map((call): QuickTrial => ({
        about: ['simultaneous-update', 'plan-is-pure'],
        scenario: showing(way, start, { call }, { call: way.read(sizeOf(start)), expected: start }),
      })),
      ...adapter.edits.map((kind) => ({
        about: EDITS[kind],
        scenario: showing(way, start, ...editing(kind, start, false)),
      })),
    ]),
    ...[...patterns, ...BUSY_BOARDS.slice(0, 3)].map(stepping([...STEP, ...rules], 3)),
    ...thin.map(stepping(['edge-neighbours'], 1)),
    ...(cell ? ONE_OF_EACH_COUNT : []).map((each): QuickTrial => ({
      about: [each[1][1] ? 'survival-rule' : 'birth-rule'],
      scenario: cell?.stepping(each, rightOutcome(game, each)) as Scenario,
    })),
    ...adapter.edits.map((kind): QuickTrial => ({
      about: ['any-sequence'],
      scenario: showing(way, patterns[0], ...editing(kind, patterns[0], true)),
    })),
    ...[fixedBoards({ rows: 7, cols: 8 }, 1)[0], EVERY_NEIGHBOURHOOD].map(stepping([...STEP, ...rules], 1)),
  ];
}
