import { area, isThin, sizeOf, type Board, type Size } from '../life/board';
import { boardsToStep, fixedBoards, STUDY, thinBoards } from '../life/generators';
import { explainWiring, isRightWiring } from '../life/wiring-mistakes';
import type { Cases } from '../property';
import { attempt, findingOf, wentWrong } from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import { sizeName } from '../words';
import { OFF_BOARD, SWAPPED_AXES, usedNothing } from './crashes';
import { recordGenerations } from './dialogues';
import { historyFault } from './history';
import { failureToHold, generationsOf, isExcused, playing, type Player } from './player';
import { firstWrongSample } from './samples';
import { explainStatic } from './sharing';
import { smallestShowing, visiblyWrong, wrongStep, type Symptom } from './showing';
import { culpritOf, fellOffBoard, observe, studyOf, type Fitted } from './study';
import { oddCells, surveyOf } from './survey';

const LARGEST_SURVEY = 150;

/** Holds the wiring to the assignment's, by the rule and the order that the cells really follow. */
export function expectRightNeighbours(player: Player): void {
  const study = studyOf(player);
  if (study.kind !== 'fitted' && culpritOf(player, study) !== 'edge-neighbours') {
    blocked('simultaneous-update');
  }
  const symptom = study.kind === 'fitted' ? wrongNeighbours(player, study) : anyFault(player);
  const start =
    smallestShowing(player, thickBoards(player), symptom) ?? smallestShowing(player, thinBoards(), symptom);
  if (start) {
    const held = failureToHold(player, sizeOf(start));
    const explanation = explain(player, start, symptom);
    fail(held ? findingOf(held, explanation) : wrongStep(player, start, symptom, explanation));
  }
  const fault = study.kind === 'fitted' ? historyFault(player) : undefined;
  if (fault?.criterion === 'edge-neighbours') fail(fault.finding);
}

/** A fault that only a sample is large enough to show is tried here too, where it can be shrunk and named. */
function thickBoards(player: Player): Cases<Board> {
  const cases = boardsToStep();
  const isFitted = studyOf(player).kind === 'fitted';
  const sample = isFitted ? firstWrongSample(player)?.before : undefined;
  return { ...cases, examples: [...cases.examples, ...(sample ? [sample] : [])] };
}

function anyFault(player: Player): Symptom {
  return (start) => {
    if (isExcused(player, sizeOf(start))) return [];
    const trial = attempt(player.exam, playing(player, start));
    return trial.crash
      ? 'crash'
      : visiblyWrong(player, start, wentWrong(trial) ? [...start.flat().keys()] : []);
  };
}

function wrongNeighbours(player: Player, study: Fitted): Symptom {
  const survey = surveyOf(player, study, STUDY);
  const inPlace =
    survey.late.size > 0 || player.exam.verdict('simultaneous-update')?.diagnosis === 'updates-in-place';
  return (start) => {
    const size = sizeOf(start);
    const seen = observe(player, start);
    if (seen && oddCells(study.rule, size, seen).length === 0) return [];
    if (isExcused(player, size)) return [];
    if (!seen || failureToHold(player, size)) return 'crash';
    const odd = oddCells(study.rule, size, seen, inPlace);
    if (odd.length > 0 || !inPlace || size.rows !== STUDY.rows || size.cols !== STUDY.cols) {
      return visiblyWrong(player, start, odd);
    }
    // Allowing for any order can hide a wrong wiring that the survey has pinned down.
    const miswired = (cell: number): boolean =>
      survey.wiring[cell] !== undefined && !isRightWiring(size, cell, survey.wiring[cell]);
    return visiblyWrong(player, start, oddCells(study.rule, size, seen).filter(miswired));
  };
}

function explain(player: Player, start: Board, symptom: Symptom): Explanation {
  const size = sizeOf(start);
  const failsAt = (shape: Size): boolean => fixedBoards(shape, 12).some((board) => symptom(board).length > 0);
  const crash = failureToHold(player, size)?.crash ?? generationsOf(player, start).crash;
  const offBoard = crash && (fellOffBoard(player, crash, size) || (isThin(size) && usedNothing(crash)));
  if (crash?.kind !== 'threw' && crash) return { message: '' };
  if (!failsAt(STUDY) && failsAt({ rows: 3, cols: 5 }) && failsAt({ rows: 5, cols: 3 })) {
    return {
      ...SWAPPED_AXES,
      message: 'Square boards work, but others do not: rows and columns are exchanged somewhere.',
    };
  }
  if (offBoard) return innerCellThrows(player) ? { message: '' } : OFF_BOARD;
  const unnamed = { message: `Some cells go wrong on a board of ${sizeName(size)}.` };
  const study = studyOf(player);
  if (study.kind !== 'fitted') {
    return explainStatic(player.exam, player.setUp(start)) ?? (crash ? unnamed : UNWIRED);
  }
  const surveyed = surveyOf(player, study, STUDY, true).isRight ? size : STUDY;
  if (crash || area(surveyed) > LARGEST_SURVEY) return unnamed;
  return explainWiring(surveyed, surveyOf(player, study, surveyed, true).wiring) ?? unnamed;
}

/** If even a cell with eight neighbours throws, its own loop runs too far, and the edge has nothing to do with it. */
function innerCellThrows({ exam, setUp }: Player): boolean {
  const [{ exchanges, before } = { exchanges: [], before: [] }] = recordGenerations(exam, setUp);
  return (
    before.length > 0 &&
    new Set(exchanges.filter(({ threw }) => threw).map(({ cell }) => cell)).size === before.length
  );
}

export const UNWIRED: Explanation = {
  diagnosis: 'missing-neighbours',
  message: 'Your cells are never given any neighbours.',
  hint: 'Once all the cells exist, the constructor should tell each one of the cells around it.',
};
