// Works out how to use a cell that has no board: for `life-board` from its types, and from a few trials.
import type { Board } from '../../../../spec/life/board';
import { middleLivesNext, ONE_OF_EACH_COUNT } from '../../../../spec/life/neighbourhoods';
import { instanceVariables, type MethodOutline, type ValueKind } from '../../../judge/compile/places';
import type { CellMember, CellUse } from '../../calls';
import { observation, type Subject } from '../subject';
import { gridAdapter } from './adapters';

const MOST_GUESSES = 400;
const LINKS = ['object', 'objects', 'rest', 'number,object', 'object,number'];
const OWN_STATES = ONE_OF_EACH_COUNT.map((square) => square[1][1]);

export function outcomesOf(
  subject: Subject,
  use: CellUse,
  squares: readonly Board[],
  generations = 1,
): boolean[] | undefined {
  return subject.probe(
    [],
    { rows: Math.ceil(squares.length / 8), cols: 9 },
    'stepCells',
    use,
    squares,
    generations,
  );
}

function dependsOnNeighbours(outcomes: readonly boolean[] = []): boolean {
  return [true, false].some(
    (alive) => new Set(outcomes.filter((_, index) => OWN_STATES[index] === alive)).size > 1,
  );
}

/** The fields in which a cell may keep its neighbours, for one that does not keep those that it is given. */
function listsOf(subject: Subject): string[] {
  return instanceVariables(subject.outlineOf('cell'))
    .filter(({ holds: kind }) => kind === 'array')
    .map(({ name }) => name);
}

export const cellUse = observation((subject): CellUse | undefined =>
  subject.isGrid ? useOfLifeCell(subject) : guessedUse(subject),
);

export function lacksAddNeighbor({ work }: Subject): boolean {
  return work.compilation.brokenSignatures.some(({ name }) => name === 'addNeighbor');
}

/** A `plan()` that does nothing changes nothing, and has earned nothing by that. */
export function hasEmptyPlan({ outline, classes }: Subject): boolean {
  return outline.functions.some(
    ({ owner, name, statementCount }) => owner === classes.cell && name === 'plan' && statementCount === 0,
  );
}

/** The use that the `Cell` interface describes. */
export function plainUse(subject: Subject): CellUse {
  const method = (name: string, ...takes: ValueKind[]): CellMember => ({ name, kind: 'method', takes });
  const { field } = gridAdapter(subject);
  return {
    make: [],
    field,
    read: method('isAlive'),
    inverted: [false, false],
    link: method('addNeighbor', 'object'),
    hasPlainNeighbours: true,
    step: [method('plan'), method('act')],
  };
}

/** A `LifeCell` may work only among its own kind, or have its `addNeighbor` under another name. */
function useOfLifeCell(subject: Subject): CellUse {
  const plainOne = plainUse(subject);
  const outcomes = (use: CellUse): boolean[] | undefined => outcomesOf(subject, use, ONE_OF_EACH_COUNT);
  const misnamed = subject
    .outlineOf('cell')
    ?.methods.find(({ name, takes }) => name !== 'constructor' && /^add/i.test(name) && takes.length === 1);
  const linked = {
    ...plainOne,
    link: misnamed ? { ...misnamed, takes: ['object' as const] } : plainOne.link,
  };
  const own = { ...linked, hasPlainNeighbours: false };
  if (
    outcomes(own) &&
    String(outcomes(own)) !== String(outcomes(linked)) &&
    dependsOnNeighbours(outcomes(own))
  ) {
    return own;
  }
  // A cell that keeps none of the neighbours that it is told of can be given them directly.
  const direct =
    outcomes(linked) && !dependsOnNeighbours(outcomes(linked))
      ? listsOf(subject).map((around) => ({ ...linked, link: undefined, around }))
      : [];
  return direct.find((use) => dependsOnNeighbours(outcomes(use))) ?? linked;
}

/** Of the uses in which a cell's next state depends on its neighbours, the one that comes nearest to the rule. */
function guessedUse(subject: Subject): CellUse | undefined {
  const methods = subject.outlineOf('cell')?.methods ?? [];
  const make = methods.find(({ name }) => name === 'constructor')?.takes ?? [];
  const members = (test: (method: MethodOutline) => boolean): CellMember[] =>
    methods
      .filter((each) => each.isPublic && each.name !== 'constructor' && test(each))
      .map(({ name, kind, takes }) => ({ name, kind, takes }));
  const taking = (...wanted: string[]): CellMember[] => members(({ takes }) => wanted.includes(takes.join()));
  const giving = (...wanted: string[]): CellMember[] =>
    members(({ takes, gives }) => takes.length === 0 && wanted.includes(gives));
  const booleans = instanceVariables(subject.outlineOf('cell'))
    .filter(({ holds: kind }) => kind === 'boolean')
    .map(({ name }) => name);

  // A setter or a link that does nothing is gone round by writing the field.
  const sets: Partial<CellUse>[] = [
    ...[...(make.includes('boolean') ? [undefined] : []), ...taking('boolean'), ...giving('nothing')].map(
      (set) => ({ set }),
    ),
    ...booleans.map((name) => ({ field: { name, alive: true, dead: false } })),
  ];
  const links: Partial<CellUse>[] = [
    ...[...taking(...LINKS), ...(make.includes('objects') ? [undefined] : [])].map((link) => ({ link })),
    ...listsOf(subject).map((around) => ({ around })),
  ];
  const showsState = (use: CellUse): boolean =>
    String(outcomesOf(subject, use, ONE_OF_EACH_COUNT, 0)) === String(OWN_STATES);
  const ready = [false, true].flatMap((isDead) =>
    giving('boolean').flatMap((read) =>
      links.flatMap(
        (link) =>
          sets
            .flatMap((set) =>
              [isDead, !isDead].map((given): CellUse => ({
                make,
                read,
                inverted: [given, isDead],
                step: [],
                ...set,
                ...link,
              })),
            )
            .find(showsState) ?? [],
      ),
    ),
  );

  const fed = (kind: string): CellMember[][] =>
    giving(kind).flatMap((one) => taking(kind).map((other) => [one, other]));
  const starts = [...taking('').map((one) => [one]), ...fed('boolean'), ...fed('number')];
  const then = (steps: CellMember[][]): CellMember[][] =>
    steps.flatMap((step) =>
      giving('nothing', 'number')
        .filter((last) => !step.some(({ name }) => name === last.name))
        .map((last) => [...step, last]),
    );
  const using = (steps: CellMember[][]): CellUse[] =>
    steps.flatMap((step) => ready.map((use) => ({ ...use, step })));
  const guesses = [
    ...using([...starts, ...then(starts)]),
    ...booleans.flatMap((next) => using(starts).map((use) => ({ ...use, next }))),
    ...using(then(then(starts))),
  ].sort((a, b) => Number(a.around !== undefined) - Number(b.around !== undefined));

  let best: { use: CellUse; right: number } | undefined;
  for (const use of guesses.slice(0, MOST_GUESSES)) {
    const seen = outcomesOf(subject, use, ONE_OF_EACH_COUNT) ?? [];
    const right = seen.filter(
      (outcome, index) => outcome === middleLivesNext(ONE_OF_EACH_COUNT[index], subject.game),
    ).length;
    // A use that brings the cell to life on the way is no step, however near it comes.
    const usesState = use.step.every(({ name, takes }) => takes.length > 0 || name !== use.set?.name);
    if (dependsOnNeighbours(seen) && usesState && right > (best?.right ?? seen.length / 2)) {
      best = { use, right };
    }
    if (right === OWN_STATES.length) break;
  }
  return best?.use;
}
