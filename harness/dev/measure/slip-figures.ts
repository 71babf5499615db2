import { builtInRubric } from '../../built-ins';
import { WHOLE_GAME } from '../../life/advisor/criteria';
import { RULES } from '../../life/advisor/criteria';
import { isLost, type Result } from '../../result';
import { type Figure, share } from './figures';
import { pointsIntoMethod } from './pointing';
import type { Slip } from './slips';

const DESIGN = [
  'private-fields',
  ...builtInRubric('life-board')
    .criteria.filter(({ isDesign }) => isDesign)
    .map(({ id }) => id),
];

function failuresOf({ criteria }: Result, leavingOut: readonly string[] = []): string[] {
  return criteria
    .filter(({ id, status }) => status === 'fail' && !leavingOut.includes(id))
    .map(({ id }) => id);
}

export function slipFigures(slips: readonly Slip[], results: readonly Result[]): Figure[] {
  const all = slips.map((slip, index) => ({ ...slip, result: results[index] }));
  const [harmless, faulty] = [true, false].map((wanted) =>
    all.filter(({ isHarmless }) => isHarmless === wanted),
  );
  const figure = (
    name: string,
    among: typeof all,
    isException: (each: (typeof all)[number]) => boolean,
    bound: Parameters<typeof share>[3],
  ): Figure =>
    share(
      name,
      among.length,
      among.filter(isException).map((each) => each.name),
      bound,
    );
  const isOvercharged = ({ result }: { result: Result }): boolean => {
    const charged = failuresOf(result, WHOLE_GAME);
    // One mistake may break both rules, each in its own right.
    return charged.length > 1 && charged.join() !== RULES.join();
  };
  return [
    figure(
      'Slips that change behaviour and are caught',
      faulty,
      ({ result }) => !result.criteria.some(isLost),
      { atLeast: 100 },
    ),
    figure('Harmless slips that score 100', harmless, ({ result }) => result.criteria.some(isLost), {
      atLeast: 100,
    }),
    figure('Slips charged to one criterion', faulty, isOvercharged, { atLeast: 97 }),
    figure(
      'Slips that fail a design criterion',
      all,
      ({ result }) => DESIGN.some((id) => failuresOf(result).includes(id)),
      { atMost: 0 },
    ),
    figure('Slips pointed at in the right method', faulty, (each) => !pointsIntoMethod(each.result, [each]), {
      atLeast: 85,
    }),
    figure('Slips that score under 60', faulty, ({ result }) => result.score < 60, { atMost: 2 }),
  ];
}
