import { recordGenerations, type Recording } from '../checks/dialogues';
import { outlineOf } from '../checks/privacy';
import type { Anatomy } from '../driver/anatomy';
import type { Exam } from '../exam';
import { blank, sizeOf, type Board } from '../life/board';
import { fixedBoards, STUDY } from '../life/generators';
import { once } from '../once';
import type { Call, Place } from '../subject';
import { blocked } from '../verdict';
import { obstacleOf, playerOf } from './access';
import { anatomyAfter } from './layout';
import { bySize, MAKERS } from './makers';

/** The design is judged on any board that can be made, whether or not it behaves. */
export const setUpOf = once((exam: Exam): ((start: Board) => Call[]) | undefined => {
  const justSize = (start: Board): Call[] => [bySize(sizeOf(start))];
  const ways = [playerOf(exam)?.setUp, ...MAKERS.map(({ setUp }) => setUp), justSize];
  const [pattern] = fixedBoards(STUDY, 1);
  return ways.find((setUp) => setUp && anatomyAfter(exam, setUp(pattern), STUDY));
});

export function builtBoard(exam: Exam): Anatomy | undefined {
  const setUp = setUpOf(exam);
  return setUp && anatomyAfter(exam, setUp(blank(STUDY)), STUDY);
}

/** Blocks a criterion that needs a board with cells in it, until there is one. */
export function requireCells(exam: Exam): (start: Board) => Call[] {
  const setUp = setUpOf(exam);
  if (setUp && builtBoard(exam)?.cells.length) return setUp;
  return blocked(exam.lost('cell-grid') ? 'cell-grid' : obstacleOf(exam), {
    message: 'Your board has no cells yet.',
  });
}

export const recordingsOf = once((exam: Exam): Recording[] => {
  const setUp = setUpOf(exam);
  return setUp ? recordGenerations(exam, setUp) : [];
});

export function placeOf(exam: Exam, which: 'cell' | 'board'): Place[] {
  const outline = outlineOf(exam, which);
  return outline ? [outline] : [];
}
