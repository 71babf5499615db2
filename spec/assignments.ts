import type { Assignment } from './assignment';
import { lifeBoard } from './life-board/assignment';
import { lifeGrid } from './life-grid/assignment';

export const ASSIGNMENTS: readonly Assignment[] = [lifeBoard, lifeGrid];
