import { togglingTwice } from '../checks/player';
import type { Exam } from '../exam';
import { area, blank, inverse, sizeOf, type Board } from '../life/board';
import { spotsToTry } from '../life/generators';
import { simplestOf, trialFails, type Line, type Scenario } from '../scenario';
import type { Call } from '../subject';
import { playerOf } from './access';
import { expectToLetGo, explainArgument, SAMPLE } from './arguments';
import { canPlay, expectContract, scenarioOf, shows, wrongCells } from './calls';
import { bySize, byState } from './makers';

const LARGEST_TRIED_TWICE = 6;

/** The ways to make a board that a call is tried on: one for each constructor that works. */
function boardsToEdit(exam: Exam, pattern: Board): Call[][] {
  const [player, size] = [playerOf(exam), sizeOf(pattern)];
  if (!canPlay(player, size)) return [];
  const sized = exam.lost('size-constructor') ? [] : [[bySize(size)]];
  const first = player?.setUp(blank(size)) ?? sized[0] ?? [byState(blank(size))];
  return area(size) > LARGEST_TRIED_TWICE ? [first] : [first, ...sized];
}

/** Tries some short trials, one after another, on the boards of each constructor. */
function onEachBoard(exam: Exam, pattern: Board, whole: Line[], parts: Line[][]): Scenario | undefined {
  const scenarios = boardsToEdit(exam, pattern).map((setUp) =>
    simplestOf(exam, scenarioOf(pattern, setUp, ...whole), () =>
      parts.map((lines) => scenarioOf(pattern, setUp, ...lines)),
    ),
  );
  return scenarios.find((scenario) => trialFails(exam, scenario)) ?? scenarios[0];
}

export function expectSetState(exam: Exam): void {
  expectContract(exam, {
    criterion: 'set-state',
    scenario(pattern) {
      const set = (state: Board): Line => ({ call: ['setState', state] });
      const parts: Line[][] = [
        [set(pattern), shows(exam, pattern)],
        [set(pattern), set(inverse(pattern)), shows(exam, inverse(pattern))],
        [set(inverse(pattern)), set(pattern), shows(exam, pattern)],
        [set(pattern), { call: ['readGiven'], expected: pattern }],
        [set(pattern), { call: ['flipGiven'] }, shows(exam, pattern)],
      ];
      return onEachBoard(exam, pattern, parts.flat(), parts);
    },
    explain: (trial) => explainArgument(trial, 'setState'),
  });
  const [setUp = []] = boardsToEdit(exam, SAMPLE);
  expectToLetGo(exam, SAMPLE, [...setUp, ['setState', SAMPLE]], 'setState');
}

export function expectToggleState(exam: Exam): void {
  expectContract(exam, {
    criterion: 'toggle-state',
    scenario(pattern) {
      const toggling = togglingTwice.bind(null, blank(sizeOf(pattern)), (board) => shows(exam, board));
      const spots = spotsToTry(pattern);
      return onEachBoard(
        exam,
        pattern,
        toggling(spots),
        spots.map((at) => toggling([at])),
      );
    },
    explain: (trial) => ({
      ...wrongCells(trial, 'toggleState'),
      hint: 'It should flip one cell, whether that cell is alive or dead.',
    }),
  });
}
