import type { Exam } from '../exam';
import { attempt, findingOf, wentWrong, type Line, type Scenario } from '../scenario';
import { blocked, fail, type Explanation } from '../verdict';
import type { GridCall } from './driver';

export function lone(...lines: (GridCall | boolean)[]): Scenario {
  const toLine = (each: GridCall | boolean): Line =>
    typeof each === 'boolean' ? { call: ['readCells', 1], expected: [[each]] } : { call: each };
  return { cells: 1, lines: [['createCell'] as const, ...lines].map(toLine) };
}

export function expectLone(exam: Exam, scenario: Scenario, explanation: Explanation): void {
  const trial = attempt(exam, scenario);
  if (!wentWrong(trial)) return;
  const finding = { ...findingOf(trial, explanation), boards: undefined };
  const ownCall = trial.crash?.operation === 'tellCell' || !trial.crash;
  if (ownCall || !exam.lost('grid-construction')) fail(finding);
  blocked(
    trial.crash?.operation === 'setCell' && exam.lost('toggle') ? 'toggle' : 'grid-construction',
    finding,
  );
}
