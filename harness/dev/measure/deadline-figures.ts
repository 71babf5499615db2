// Work as it comes in at a deadline: several mistakes at once, and lines that break off.
import { join } from 'node:path';
import fc from 'fast-check';
import { readSubmission } from '../../course/intake/input';
import type { Submission } from '../../files/submission';
import { PACKAGE_ROOT } from '../../package';
import { total } from '../../points';
import { tasksIn } from '../../reports/feedback';
import type { Result } from '../../result';
import { type Figure, share } from './figures';
import { gradeAll } from './grading';
import { examplesIn, placesIn } from './labels';
import { homeOf, pointsIntoMethod, pointsWithinTwoLines } from './pointing';
import type { Slip } from './slips';

const [PAIRS, HALF_TYPED] = [100, 20];

export async function deadlineFigures(
  folder = join(PACKAGE_ROOT, 'reference', 'deadline'),
): Promise<Figure[]> {
  const examples = examplesIn(folder);
  const results = await gradeAll(
    await Promise.all(examples.map(({ folder, assignment }) => readSubmission(folder, assignment))),
  );
  const all = examples.map(({ name, label }, index) => ({ name, label, result: results[index] }));
  const offBy = (points: number): string[] =>
    all
      .filter(({ result, label }) => Math.abs(result.score - (label.fair ?? NaN)) > points)
      .map(({ name, result, label }) => `${name}: ${result.score}, for ${label.fair}`);

  // Each failure that shows a line is counted by itself.
  const shown = all.flatMap(({ name, label, result }) =>
    tasksIn(result)
      .filter(({ criterion }) => criterion.evidence?.source && !criterion.unwritten)
      .map(({ criterion }) => ({
        name: `${name}: ${criterion.id}`,
        wanted: placesIn(label),
        alone: { ...result, criteria: [criterion] },
      })),
  );
  const missing = (points: typeof pointsIntoMethod): string[] =>
    shown.filter(({ alone, wanted }) => !points(alone, wanted)).map(({ name }) => name);
  return [
    share('Deadline work within 5 points of the fair score', all.length, offBy(5), { atLeast: 92 }),
    share('More than 10 points off', all.length, offBy(10), { atMost: 0 }),
    share('First lines in the right method', shown.length, missing(pointsIntoMethod), { atLeast: 96 }),
    share('First lines within two lines', shown.length, missing(pointsWithinTwoLines), { atLeast: 93 }),
  ];
}

/** Pairs of slips of one solution, in different methods. */
function pairsOf(slips: readonly Slip[]): { name: string; parts: number[]; submission: Submission }[] {
  const homes = slips.map((slip) => `${slip.file} ${homeOf(slip.submission, slip)}`);
  const baseOf = ({ name, submission }: Slip): string => `${submission.assignment} ${name.split('/')[0]}`;
  const used = new Set<number>();
  return slips
    .flatMap((first, one) => {
      const other = slips.findIndex(
        (slip, index) =>
          index > one &&
          !used.has(index) &&
          !slip.isHarmless &&
          baseOf(slip) === baseOf(first) &&
          homes[index] !== homes[one],
      );
      if (first.isHarmless || used.has(one) || other < 0) return [];
      used.add(other);
      const second = slips[other];
      // A slip keeps every line at its number, so the second's lines can be put in as they are.
      const files = first.submission.files.map((file, index) => {
        if (file.name !== second.file) return file;
        const theirs = second.submission.files[index].text.split('\n');
        const isTheirs = (line: number): boolean => line >= second.line && line <= second.lastLine;
        return {
          ...file,
          text: file.text
            .split('\n')
            .map((text, at) => (isTheirs(at + 1) ? theirs[at] : text))
            .join('\n'),
        };
      });
      return [
        {
          name: `${first.name} with ${second.name}`,
          parts: [one, other],
          submission: { ...first.submission, files },
        },
      ];
    })
    .slice(0, PAIRS);
}

export async function pairFigure(slips: readonly Slip[], alone: readonly Result[]): Promise<Figure> {
  const pairs = pairsOf(slips);
  const results = await gradeAll(pairs.map(({ submission }) => submission));
  const costOf = ({ score, maxScore }: Result): number => maxScore - score;
  const dearer = pairs.filter(
    ({ parts }, index) => costOf(results[index]) > total(parts.map((part) => costOf(alone[part]))),
  );
  return share(
    'Two slips in different methods that cost more than their sum',
    pairs.length,
    dearer.map(({ name }) => name),
    { atMost: 3 },
  );
}

/** Right solutions, each with the first part of one of its statements typed once more above it. */
function withHalfTypedLines(
  right: readonly { name: string; submission: Submission }[],
): { name: string; submission: Submission }[] {
  const all = right.flatMap(({ name, submission }) =>
    submission.files.flatMap((file) =>
      file.text.split('\n').flatMap((line, at, lines) => {
        const [half] = /^\s+(if|for|const|let|this|return)\b.{4,}?[(.=]/.exec(line) ?? [];
        if (!half || !/[;{}]\s*$/.test(lines[at - 1])) return [];
        const files = submission.files.map((each) =>
          each === file ? { ...file, text: lines.toSpliced(at, 0, half).join('\n') } : each,
        );
        return [
          { name: `${name}/${file.name}:${at + 1} ${half.trim()}`, submission: { ...submission, files } },
        ];
      }),
    ),
  );
  return fc.sample(fc.noBias(fc.shuffledSubarray(all, { minLength: HALF_TYPED, maxLength: HALF_TYPED })), {
    seed: 1,
    numRuns: 1,
  })[0];
}

export async function halfTypedFigure(right: Parameters<typeof withHalfTypedLines>[0]): Promise<Figure> {
  const all = withHalfTypedLines(right);
  const results = await gradeAll(all.map(({ submission }) => submission));
  const low = all.flatMap(({ name }, index) =>
    results[index].score < 82 ? [`${name}: ${results[index].score}`] : [],
  );
  return share('Right solutions with one half-typed line that score under 82', all.length, low, {
    atMost: 0,
  });
}
