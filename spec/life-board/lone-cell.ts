// Works out from its types, and from a few trials, how to use a Cell that has no board.
import { rightOutcome } from '../diagnose/lone-cell-fit';
import { picture, type Board } from '../life/board';
import { ONE_OF_EACH_COUNT } from '../life/fixed-boards';
import type { LoneCell } from '../observe/adapter';
import { instanceVariables, type MethodOutline } from '../observe/outline';
import { observation, type Submission } from '../observe/submission';
import { calls } from './calls';
import type { CellUse, Member } from './cell-calls';

const MOST_GUESSES = 400;
const LINKS = ['object', 'objects', 'rest', 'number,object', 'object,number'];

function marksOf(neighbourhood: Board): string {
  return picture(neighbourhood).join('');
}

function outcomes(
  submission: Submission,
  use: CellUse,
  boards: readonly Board[],
  generations = 1,
): boolean[] | undefined {
  return submission.answer([], calls.useCellOnEach(use, boards.map(marksOf), generations), {
    rows: boards.length,
    cols: 9,
  });
}

/** Of the uses in which a cell's fate depends on its neighbours, the one that comes nearest to the rule. */
const cellUse = observation((submission): CellUse | undefined => {
  const methods = submission.outlineOf('cell')?.methods ?? [];
  const make = methods.find(({ name }) => name === 'constructor')?.takes ?? [];
  const members = (test: (method: MethodOutline) => boolean): Member[] =>
    methods
      .filter((each) => each.isPublic && each.name !== 'constructor' && test(each))
      .map(({ name, kind, takes }) => ({ name, kind, takes }));
  const taking = (...wanted: string[]): Member[] => members(({ takes }) => wanted.includes(takes.join()));
  const sets = [
    ...(make.includes('boolean') ? [undefined] : []),
    ...taking('boolean'),
    ...members(({ takes, gives }) => takes.length === 0 && gives === 'nothing'),
  ];
  const reads = members(({ takes, gives }) => takes.length === 0 && gives === 'boolean');
  const links = [...taking(...LINKS), ...(make.includes('objects') ? [undefined] : [])];
  const own = ONE_OF_EACH_COUNT.map((each) => each[1][1]);
  const showsState = (use: CellUse): boolean =>
    String(outcomes(submission, use, ONE_OF_EACH_COUNT, 0)) === String(own);
  const ready = [false, true].flatMap((isDead) =>
    reads.flatMap((read) =>
      links.flatMap(
        (link) =>
          sets
            .flatMap((set) =>
              [isDead, !isDead].map((given): CellUse => ({
                make,
                set,
                read,
                link,
                inverted: [given, isDead],
                step: [],
              })),
            )
            .find(showsState) ?? [],
      ),
    ),
  );
  const plain = taking('');
  const fed = (first: MethodOutline['gives']): Member[][] =>
    members(({ takes, gives }) => takes.length === 0 && gives === first).flatMap((one) =>
      taking(first).map((other) => [one, other]),
    );
  const starts = [...plain.map((one) => [one]), ...fed('boolean'), ...fed('number')];
  const counting = members(
    ({ takes, gives }) => takes.length === 0 && (gives === 'nothing' || gives === 'number'),
  );
  const then = (steps: Member[][]): Member[][] =>
    steps.flatMap((step) =>
      counting.filter((last) => !step.some(({ name }) => name === last.name)).map((last) => [...step, last]),
    );
  const using = (steps: Member[][]): CellUse[] =>
    steps.flatMap((step) => ready.map((use) => ({ ...use, step })));
  const fields = instanceVariables(submission.outlineOf('cell')).filter(
    ({ holds, name }) => holds === 'boolean' && !name.startsWith('#'),
  );
  const guesses = [
    ...using([...starts, ...then(starts)]),
    ...fields.flatMap(({ name }) => using(starts).map((use) => ({ ...use, next: name }))),
    ...using(then(then(starts))),
  ];
  let best: { use: CellUse; right: number } | undefined;
  for (const use of guesses.slice(0, MOST_GUESSES)) {
    const seen = outcomes(submission, use, ONE_OF_EACH_COUNT) ?? [];
    const varies = [true, false].some(
      (alive) => new Set(seen.filter((_, index) => own[index] === alive)).size > 1,
    );
    const right = seen.filter(
      (outcome, index) => outcome === rightOutcome(submission.game, ONE_OF_EACH_COUNT[index]),
    ).length;
    // A use that brings the cell to life on the way is no step, however near it comes.
    const usesState = use.step.every(({ name, takes }) => takes.length > 0 || name !== use.set?.name);
    if (varies && usesState && right > (best?.right ?? own.length / 2)) best = { use, right };
    if (right === own.length) break;
  }
  return best?.use;
});

export function loneCell(submission: Submission): LoneCell | undefined {
  const use = cellUse(submission);
  return (
    use && {
      stepping: (neighbourhood, outcome, generations = 1) => ({
        size: { rows: 3, cols: 3 },
        lines: [{ call: calls.useCell(use, marksOf(neighbourhood), generations), expected: [[outcome]] }],
        setUp: 0,
      }),
      outcomes: (neighbourhoods) => outcomes(submission, use, neighbourhoods),
      requireVisibleRule: () => undefined,
    }
  );
}
