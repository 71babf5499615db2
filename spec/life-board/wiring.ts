import { OFF_BOARD } from '../checks/crashes';
import { expectRightNeighbours, UNWIRED } from '../checks/neighbours';
import {
  holds,
  isExcused,
  playing,
  reading,
  startingFrom,
  type Player,
  type Sighted,
} from '../checks/player';
import { studyOf } from '../checks/study';
import type { Exam } from '../exam';
import { blank, inverse, sizeOf, type Size } from '../life/board';
import { boards, fixedBoards, SMALL_SIZES, STUDY, THIN_SIZES, thinBoards } from '../life/generators';
import { explainWiring } from '../life/wiring-mistakes';
import { attempt, failingTrial, findingOf, trialFails } from '../scenario';
import { fail } from '../verdict';
import { playerOf, requirePlayer } from './access';
import { scenarioOf } from './calls';
import { crashedInWiring } from './layout';
import { bySize, MAKERS, type Maker } from './makers';

export function expectWiring(exam: Exam): void {
  if (!playerOf(exam)) {
    const size = { rows: 2, cols: 2 };
    const trial = attempt(exam, scenarioOf(blank(size), [bySize(size)]));
    if (trial.crash && crashedInWiring(exam, trial.crash, size)) fail(findingOf(trial, OFF_BOARD));
  }
  expectRightNeighbours(requirePlayer(exam));
}

/** The ways of making a board whose calls have all passed. */
export function soundMakers(player: Player): Maker[] {
  const isSound = (maker: Maker): boolean =>
    maker.uses.every((id) => !player.exam.lost(id)) && holds({ ...player, setUp: maker.setUp }, STUDY);
  return MAKERS.filter(isSound);
}

/** The step is studied on the boards of one constructor. The other's must be wired alike. */
export function expectConstructorsToAgree(exam: Exam): void {
  const player = requirePlayer(exam);
  if (exam.lost('edge-neighbours') || studyOf(player).kind !== 'fitted') return;
  const makers = soundMakers(player);
  for (const [criterion, call] of Object.entries(CONSTRUCTORS)) {
    const maker = makers.find(({ uses }) => uses[0] === criterion);
    if (maker && maker.setUp !== player.setUp) {
      expectWiredAlike(player, { ...player, setUp: maker.setUp }, call);
    }
  }
}

const CONSTRUCTORS = {
  'state-constructor': 'new LifeBoard(state)',
  'size-constructor': 'new LifeBoard(w, h)',
};

function expectWiredAlike(studied: Player, other: Player, call: string): void {
  const { exam } = studied;
  const wiringAt = (size: Size): Sighted['neighbours'] | undefined =>
    other.references(size, other.setUp(blank(size)).slice(0, 1))?.neighbours;
  const cases = { ...boards(), examples: SMALL_SIZES.flatMap((size) => fixedBoards(size, 2)) };
  const trial = failingTrial(exam, cases, (start) => {
    const [scenario, size] = [playing(other, start), sizeOf(start)];
    if (!trialFails(exam, scenario) || isExcused(studied, size)) return undefined;
    const known = studied.references(size, studied.setUp(start))?.neighbours;
    return JSON.stringify(wiringAt(size)) === JSON.stringify(known) ? undefined : scenario;
  });
  if (!trial) return;
  const wiring = wiringAt(STUDY) ?? [];
  const named = wiring.every(({ length }) => length === 0) ? UNWIRED : explainWiring(STUDY, wiring);
  const message = `${named?.message ?? 'Cells have the wrong neighbours.'} This happens only with ${call}.`;
  fail(findingOf(trial, { ...named, message }));
}

/** A call that fails only on a board one cell wide is charged here, and not to its own criterion. */
export function expectThinBoardsToHold(exam: Exam): void {
  const player = requirePlayer(exam);
  const cases = { ...thinBoards(), examples: THIN_SIZES.map((size) => inverse(blank(size))) };
  const message = 'A board that is one cell wide or high does not hold its pattern.';
  for (const { setUp } of soundMakers(player).slice(0, 3)) {
    const other = { ...player, setUp };
    const trial = failingTrial(exam, cases, (start) => {
      const scenario = startingFrom(other, start, reading(other, start));
      return trialFails(exam, scenario) && isExcused(other, sizeOf(start)) ? undefined : scenario;
    });
    if (trial) fail(findingOf(trial, trial.crash?.miss ? OFF_BOARD : { message }));
  }
}
