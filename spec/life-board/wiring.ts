import { OFF_BOARD } from '../checks/crashes';
import { expectRightNeighbours, UNWIRED } from '../checks/neighbours';
import { holds, isExcused, playing, reading, startingFrom, type Player } from '../checks/player';
import { studyOf } from '../checks/study';
import type { Exam } from '../exam';
import { blank, inverse, sizeOf, type Board } from '../life/board';
import { boards, fixedBoards, SMALL_SIZES, STUDY, THIN_SIZES, thinBoards } from '../life/generators';
import { explainWiring } from '../life/wiring-mistakes';
import { attempt, failingTrial, findingOf, wentWrong } from '../scenario';
import { fail } from '../verdict';
import { bySize, crashedInWiring, MAKERS, playerOf, requirePlayer, type Maker } from './access';
import { scenarioOf } from './calls';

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
  for (const { setUp, uses } of makers.filter(
    (maker) => maker === makers.find((first) => first.uses[0] === maker.uses[0]),
  )) {
    const other = { ...player, setUp };
    const wiringOf = (start: Board): readonly (readonly number[])[] | undefined =>
      player.references(sizeOf(start), setUp(blank(sizeOf(start))).slice(0, 1))?.neighbours;
    const cases = { ...boards(), examples: SMALL_SIZES.flatMap((size) => fixedBoards(size, 2)) };
    const trial =
      setUp === player.setUp
        ? undefined
        : failingTrial(exam, cases, (start) => {
            const scenario = playing(other, start);
            if (!wentWrong(attempt(exam, scenario)) || isExcused(player, sizeOf(start))) return undefined;
            const studied = player.references(sizeOf(start), player.setUp(start))?.neighbours;
            return JSON.stringify(wiringOf(start)) === JSON.stringify(studied) ? undefined : scenario;
          });
    if (!trial) continue;
    const wiring = wiringOf(blank(STUDY)) ?? [];
    const named = wiring.every(({ length }) => length === 0) ? UNWIRED : explainWiring(STUDY, wiring);
    const which = uses[0] === 'size-constructor' ? 'new LifeBoard(w, h)' : 'new LifeBoard(state)';
    fail(
      findingOf(trial, {
        ...named,
        message: `${named?.message ?? 'Cells have the wrong neighbours.'} This happens only with ${which}.`,
      }),
    );
  }
}

/** A call that fails only on a board one cell wide is charged here, and not to its own criterion. */
export function expectThinBoardsToHold(exam: Exam): void {
  const player = requirePlayer(exam);
  const cases = { ...thinBoards(), examples: THIN_SIZES.map((size) => inverse(blank(size))) };
  for (const { setUp } of soundMakers(player).slice(0, 3)) {
    const other = { ...player, setUp };
    const trial = failingTrial(exam, cases, (start) => {
      const scenario = startingFrom(other, start, reading(other, start));
      return wentWrong(attempt(exam, scenario)) && isExcused(other, sizeOf(start)) ? undefined : scenario;
    });
    if (trial)
      fail(
        findingOf(
          trial,
          trial.crash?.miss
            ? OFF_BOARD
            : { message: 'A board that is one cell wide or high does not hold its pattern.' },
        ),
      );
  }
}
