// Ranks the student's statements for a failure, by which tests ran them. It knows nothing of any assignment.
import ts from 'typescript';
import { once } from '../../once';
import type { Suspect } from '../advisor';
import { isWithin, samePlace } from '../compile/places';
import type { Statement } from '../compile/statements';
import { statementsRunBy } from '../tests/run-record';
import { statementsRunIn, usedUndefined, type Verdict } from '../verdict';
import type { Work } from '../work';
import { placedOddities } from './oddities';

/** The statements that one test ran. */
export interface Coverage {
  readonly criterion: string;
  readonly hasFailed: boolean;
  readonly ran: ReadonlySet<Statement>;
}

const coverageOf = once(async (work: Work): Promise<Coverage[]> => {
  const all: Coverage[] = [];
  const criteria = work.settings.criteria.filter(
    ({ files, isAdded }) => files && (isAdded || !work.settings.assignment.isBuiltIn),
  );
  // Code that has had to be stopped is too slow to run all over again.
  for (const criterion of work.usage.endlessLoops.size > 0 || work.usage.hasHung ? [] : criteria) {
    const { outcomes } = await work.outcomeOf(criterion, {
      linked: work.withCounters(),
      records: true,
      logsCalls: false,
    });
    for (const outcome of outcomes.filter((each) => each.state !== 'skipped')) {
      all.push({
        criterion: criterion.id,
        hasFailed: outcome.state === 'failed',
        ran: work.statementsNumbered(statementsRunBy(outcome)),
      });
    }
  }
  return all;
});

export async function suspectsFor(work: Work, verdict: Verdict): Promise<Suspect[]> {
  return rankStatements(work.compilation.statements(), verdict, await coverageOf(work));
}

/** The compiler's errors for a value of the wrong type, and for the wrong number of arguments. */
const ABOUT_A_VALUE = [2322, 2345, 2554];

/** Raises the statements that look wrong and that the failing case ran, and says what is odd about each. */
export function withOddities(
  { compilation }: Work,
  { failure }: Verdict,
  suspects: readonly Suspect[],
): Suspect[] {
  const oddities = placedOddities(compilation.scripts);
  const ran = statementsRunIn(failure);
  return suspects
    .map((suspect) => {
      const { statement, weight } = suspect;
      const own = oddities.find(({ place, node }) => !ts.isFunctionLike(node) && isWithin(place, statement));
      const ofMethod = oddities.some(
        ({ place, node }) => ts.isFunctionLike(node) && samePlace(place, statement.within),
      );
      if (statement.within && !ran.has(statement)) return suspect;
      const isMistyped = compilation.problems.some(
        (each) =>
          ABOUT_A_VALUE.includes(each.code) && !each.text.includes('is missing') && isWithin(each, statement),
      );
      if (isMistyped && !own) {
        return { ...suspect, weight: weight + 8, note: 'The compiler complains of this line too.' };
      }
      return own
        ? {
            ...suspect,
            weight: weight + (own.isSure ? 14 : 10),
            place: own.place,
            twin: own.twinPlace,
            note: own.note,
            clue: own.isSure ? own.note : undefined,
          }
        : { ...suspect, weight: weight + (ofMethod ? 3 : 0) };
    })
    .sort((a, b) => b.weight - a.weight);
}

export function rankStatements(
  statements: readonly Statement[],
  { failure, crash, run }: Verdict,
  coverage: readonly Coverage[],
): Suspect[] {
  const ran = new Set(
    [...(failure?.trace ?? [])].flatMap(([member, each]) =>
      member === '' && !crash?.isInLoading ? [] : [...each],
    ),
  );
  const filesRun = new Set([...ran].map(({ file }) => file));
  const failing = coverage.filter(({ criterion, hasFailed }) => hasFailed && criterion === run?.criterion.id);
  const passing = coverage.filter(({ hasFailed }) => !hasFailed);
  const share = (tests: readonly Coverage[], statement: Statement): number =>
    tests.filter((each) => each.ran.has(statement)).length / Math.max(tests.length, 1);
  const others = coverage.filter(({ criterion }) => run?.criterion.needs?.includes(criterion));
  const words = `${run?.criterion.id} ${run?.criterion.title} ${failure?.title}`.toLowerCase();
  const isNamed = (name = ''): boolean =>
    name.split(/(?=[A-Z])/).some((word) => word.length > 3 && words.includes(word.toLowerCase().slice(0, 5)));
  const crashing = statements.findLast((each) => crash?.place && isWithin(crash.place, each));
  const isRead = (statement: Statement): boolean =>
    !statement.within && [...ran].some(({ restsOn }) => restsOn.includes(statement));

  return statements
    .map((statement): Suspect => {
      const { within, kind, writes, isEmpty } = statement;
      const hasRun = ran.has(statement);
      const parts = [
        hasRun || isRead(statement) || (kind === 'field' && filesRun.has(statement.file)) ? 4 : -4,
        // The Ochiai measure: high for what the failing tests run and the passing ones do not.
        hasRun &&
          failing.length > 0 &&
          (8 * share(failing, statement)) /
            Math.sqrt(share(failing, statement) + 2 * share(passing, statement) + 1e-9),
        // What the criteria that it needs run too has been tried there.
        hasRun && others.some((each) => !each.hasFailed && each.ran.has(statement)) && -2,
        hasRun && isNamed(within?.name) && 3,
        hasRun && /^return (this\.)?#?\w+;?$/.test(statement.text) && -3,
        hasRun && (kind === 'condition' || kind === 'loop' || writes.length > 0) && 0.5,
        isEmpty && within && failure?.calls.includes(within.name) && 20,
        statement === crashing && (crash && usedUndefined(crash) ? 8 : 20),
        crashing?.restsOn.includes(statement) && 4,
        crash?.callers?.some((place) => isWithin(place, statement)) && 2,
      ];
      return { statement, weight: parts.reduce<number>((sum, part) => sum + (part || 0), 0) };
    })
    .sort((a, b) => b.weight - a.weight);
}
