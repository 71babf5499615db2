// Compares the wiring of the two constructors.
import { findingOf } from '../diagnose/evidence';
import { UNWIRED } from '../diagnose/explain-neighbours';
import type { Explain } from '../diagnose/finding';
import { explainWiring } from '../diagnose/wiring-mistakes';
import { blank, type Size } from '../life/board';
import { FIVE_BY_FIVE } from '../life/fixed-boards';
import type { NeighbourMap } from '../life/game';
import type { BoardCalls } from '../observe/adapter';
import { canBeBuilt, holdsPatterns } from '../observe/patterns';
import { referencesOn } from '../observe/steps';
import type { Submission } from '../observe/submission';

function constructorOf({ setUp }: BoardCalls): string {
  return setUp([[false]])[0][0] === 'create' ? 'new LifeBoard(w, h)' : 'new LifeBoard(state)';
}

/** A way that works, and begins with the constructor that the other checks do not use. */
export function otherConstructor(submission: Submission): BoardCalls | undefined {
  return submission.adapter
    .allWorkingCalls()
    .find((way) => constructorOf(way) !== constructorOf(submission.boardCalls()));
}

function wiringBy(submission: Submission, { setUp }: BoardCalls, size: Size): NeighbourMap | undefined {
  return submission.adapter.references(size, setUp(blank(size)).slice(0, 1))?.neighbours;
}

export function isWiredOtherwise(submission: Submission, other: BoardCalls, size: Size): boolean {
  if (!canBeBuilt(submission, size) || !holdsPatterns(submission, other, size)) return false;
  return JSON.stringify(wiringBy(submission, other, size)) !== JSON.stringify(referencesOn(submission, size));
}

export const explainOtherWiring: Explain = (submission, { trial }) => {
  const other = otherConstructor(submission) as BoardCalls;
  const wiring = wiringBy(submission, other, FIVE_BY_FIVE) ?? [];
  const named = wiring.every(({ length }) => length === 0)
    ? UNWIRED
    : explainWiring(FIVE_BY_FIVE, submission.game.edges, wiring);
  const message = `${named?.message ?? 'Cells have the wrong neighbours.'} This happens only with ${constructorOf(other)}.`;
  return findingOf(submission, trial, { ...named, message });
};
