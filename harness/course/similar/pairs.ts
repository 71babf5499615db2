// Finds the pairs of submissions that are far more alike than the class. It changes no score.
import { type Assignment, starterText, studentFiles } from '../../assignment/assignment';
import { bare } from '../../files/names';
import { groupBy } from '../../group';
import type { Side } from '../../reports/pages/side-by-side';
import type { Fingerprints, SimilarPair, StudentResult } from '../../result';

export type ComparedWork = Pick<StudentResult, 'id' | 'name' | 'group' | 'files'> & {
  readonly fingerprints?: Fingerprints;
};

const LEAST_SIMILARITY = 0.6;
/** Short programs are alike by chance. A whole solution has about 150 fingerprints. */
const FEWEST_SHARED = 35;
const MOST_PAGES = 50;
/** Each of many identical works is paired with this many, or a large class would have a million pairs. */
const MOST_TWINS = 10;

/** The most alike come first. A group is compared with the others by its first member. */
export function findSimilar(
  assignment: Assignment,
  all: readonly ComparedWork[],
): { pair: SimilarPair; sides: () => Side[] }[] {
  const works = [
    ...groupBy(
      all.filter(({ fingerprints }) => fingerprints),
      ({ id, group }) => [group === undefined ? `student ${id}` : `group ${group}`],
    ).values(),
  ].map(([first]) => first);
  const holders = groupBy(works.keys(), (index) => hashesOf(works[index]));
  // What this many have comes from the lectures, or is simply how it is done.
  const most = Math.max(3, Math.min(works.length / 2, 10 + works.length / 10));
  const telling = works.map((work) =>
    [...new Set(hashesOf(work))].filter((hash) => (holders.get(hash)?.length ?? 0) <= most),
  );
  const found: [number, number, number][] = [];
  const copyOf = identicalWork(assignment, works);
  for (const same of groupBy(copyOf.keys(), (index) => [copyOf.get(index)]).values()) {
    for (const [place, one] of same.slice(0, MOST_TWINS).entries()) {
      for (const other of same.slice(place + 1)) found.push([one, other, 1]);
    }
  }
  const areIdentical = (one: number, other: number): boolean =>
    copyOf.has(one) && copyOf.get(one) === copyOf.get(other);
  const shared = new Uint32Array(works.length);
  for (const [one, hashes] of telling.entries()) {
    shared.fill(0);
    for (const hash of hashes) for (const other of holders.get(hash) ?? []) shared[other]++;
    for (let other = one + 1; other < works.length; other++) {
      const similarity = (2 * shared[other]) / (hashes.length + telling[other].length);
      if (shared[other] >= FEWEST_SHARED && similarity >= LEAST_SIMILARITY && !areIdentical(one, other)) {
        found.push([one, other, Math.round(similarity * 100) / 100]);
      }
    }
  }
  return found
    .sort((a, b) => b[2] - a[2])
    .map(([one, other, similarity], rank) => ({
      pair: {
        students: [works[one].id, works[other].id],
        similarity,
        page: rank < MOST_PAGES ? `similar/${rank + 1}.html` : undefined,
      },
      sides: () =>
        [
          [one, other],
          [other, one],
        ].map(([own, rival]) =>
          sideOf(works[own], areIdentical(one, other) ? hashesOf(works[rival]) : telling[rival]),
        ),
    }));
}

/** A key for each work that is not the starter. It is the same where only comments, layout or names differ. */
function identicalWork(assignment: Assignment, works: readonly ComparedWork[]): Map<number, string> {
  const starter = new Set(studentFiles(assignment).map((name) => bare(starterText(assignment, name))));
  return new Map(
    works.flatMap((work, index) => {
      const own = work.files
        .map(({ text }) => bare(text))
        .filter((text) => text !== '' && !starter.has(text));
      const hashes = hashesOf(work);
      const key = (hashes.length >= FEWEST_SHARED ? hashes : own).sort().join();
      return own.length > 0 ? [[index, key] as const] : [];
    }),
  );
}

function hashesOf({ fingerprints = {} }: ComparedWork): number[] {
  return Object.values(fingerprints).flatMap((list) => list.filter((_, index) => index % 3 === 0));
}

function sideOf(work: ComparedWork, others: readonly number[]): Side {
  const wanted = new Set(others);
  const linesIn = (list: readonly number[]): Set<number> => {
    const lines = new Set<number>();
    for (let index = 0; index < list.length; index += 3) {
      for (let line = list[index + 1]; wanted.has(list[index]) && line <= list[index + 2]; line++) {
        lines.add(line);
      }
    }
    return lines;
  };
  return {
    ...work,
    shared: Object.fromEntries(
      Object.entries(work.fingerprints ?? {}).map(([file, list]) => [file, linesIn(list)]),
    ),
  };
}
