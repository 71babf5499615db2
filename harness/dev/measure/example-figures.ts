import { concernsAbout } from '../../reports/attention';
import { isLost, type Result } from '../../result';
import { type Figure, share } from './figures';
import { disagreements, type Disagreements, type Example, isRight, placesIn } from './labels';
import { pointsIntoMethod, pointsWithinTwoLines } from './pointing';

/** How far the results agree with the examples' labels. */
export function exampleFigures(examples: readonly Example[], results: readonly Result[]): Figure[] {
  const all = examples.map((example, index) => ({
    ...example,
    title: `${example.assignment}/${example.name}`,
    result: results[index],
    ...disagreements(results[index], example.label),
  }));
  const [right, faulty] = [true, false].map((wanted) => all.filter(({ label }) => isRight(label) === wanted));
  const titles = (among: typeof all, test: (each: (typeof all)[number]) => boolean): string[] =>
    among.filter(test).map(({ title }) => title);
  const listing = (kind: keyof Disagreements, among = all): string[] =>
    among.filter((each) => each[kind].length > 0).map((each) => `${each.title}: ${each[kind].join(', ')}`);
  const unnamed = all.flatMap((each) => each.unnamed.map((code) => `${each.title}: ${code}`));
  const unfinished = faulty.filter(({ label }) => label.diagnoses.includes('not-implemented'));
  const written = faulty.filter((each) => !unfinished.includes(each));
  const behaving = written.filter(({ label }) => label.kind === 'behaviour');
  // A board that is built in another way scores 0 by the assignment's own rule.
  const single = written.filter(({ label }) => label.mistakes === 1 && !label.fail.includes('cell-grid'));
  const low = single.filter(({ result }) => result.score < 60);
  return [
    share('Right solutions that score 100', right.length, listing('overcharged', right), { atLeast: 100 }),
    share('Faulty submissions with every fault charged to its criterion', faulty.length, listing('missed'), {
      atLeast: 100,
    }),
    share('Faulty submissions charged only once', faulty.length, listing('overcharged', faulty), {
      atLeast: 95,
    }),
    share('Known mistakes named', all.flatMap(({ label }) => label.diagnoses).length, unnamed, {
      atLeast: 90,
    }),
    share('Submissions with a mistake named wrongly', all.length, listing('misnamed'), { atMost: 0 }),
    share(
      'Submissions with a review verdict',
      all.length,
      titles(all, ({ result }) => result.criteria.some(({ status }) => status === 'review')),
      { atMost: 5 },
    ),
    share(
      'Mistakes in behaviour pointed at in the right method',
      behaving.length,
      titles(behaving, ({ result, label }) => !pointsIntoMethod(result, placesIn(label))),
      { atLeast: 85 },
    ),
    share(
      'Mistakes in behaviour pointed at within two lines',
      behaving.length,
      titles(behaving, ({ result, label }) => !pointsWithinTwoLines(result, placesIn(label))),
      { atLeast: 60 },
    ),
    share(
      'Single mistakes that score under 60',
      single.length,
      titles(low, () => true),
      { atMost: 8 },
    ),
    share(
      'Of those, not listed for a person',
      low.length,
      titles(low, ({ result }) => concernsAbout(result).length === 0),
      { atMost: 0 },
    ),
    share(
      'Faulty submissions that score 100',
      faulty.length,
      titles(faulty, ({ result }) => !result.criteria.some(isLost)),
      { atMost: 0 },
    ),
    share(
      'Unfinished submissions that gain by a repair',
      unfinished.length,
      titles(unfinished, ({ result }) => result.criteria.some(({ mended }) => mended)),
      { atMost: 0 },
    ),
  ];
}
