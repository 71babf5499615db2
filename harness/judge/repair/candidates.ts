// Lists the edits of a program, the likeliest first.
import ts from 'typescript';
import { once } from '../../once';
import type { Suspect } from '../advisor';
import type { Compilation } from '../compile/compile';
import { spanOf } from '../compile/outline';
import { isWithin, lineKey, samePlace } from '../compile/places';
import { link, LONGEST_STUDIED, placeIn, type Script, syntaxOf } from '../compile/script';
import { starterOf } from '../compile/signatures';
import type { Statement } from '../compile/statements';
import { withChanges } from '../compile/text-change';
import type { Candidate } from '../locate/found-edit';
import { type Crash, type Failure, statementsRunIn } from '../verdict';
import type { Work } from '../work';
import { EDIT_KINDS, editsIn } from './edits';
import type { EditKind } from './edits/edit';
import { Names } from './edits/names';
import { oddityChange, weighed } from './plausibility';

/**
 * What is taken off a statement's weight for an edit of it. No one long statement may use up the whole search, nor one
 * added statement that fits many gaps.
 */
const WEIGHT = { ofRarity: 4, ofAnEarlierEdit: 0.3, ofTheSameElsewhere: 1.5 };

const candidatesIn = once((work: Work) => candidatesOf(work, EDIT_KINDS).map(weighed));

export function candidatesOf(
  { compilation, settings: { assignment } }: Work,
  kinds: readonly EditKind[],
): Candidate[] {
  const scripts = compilation.scripts.filter(
    ({ file, javaScript }) => javaScript.length <= LONGEST_STUDIED && !assignment.provided.includes(file),
  );
  const askedFor = starterOf(assignment).usages.flatMap(({ signatures }) =>
    signatures.map(({ name }) => name),
  );
  const names = new Names(compilation.scripts, compilation.nameKinds(), askedFor);
  return scripts.flatMap((script) =>
    editsIn(syntaxOf(script), names, kinds).flatMap((edit) => {
      const start = placeIn(script, edit.node.getStart());
      if (!start || compilation.unwritten.some((each) => isWithin(start, each))) return [];
      // What goes in after a statement of several lines belongs at its last, and a change within one where it is made.
      const isAfter = edit.isAddition && edit.changes[0].start >= edit.node.end;
      const { start: from, end: to } = edit.changes[0];
      const isInside = from < to && from > edit.node.getStart() && to <= edit.node.end && !edit.isMove;
      const place =
        (isAfter || isInside ? placeIn(script, (isAfter ? edit.node.end : to) - 1) : undefined) ?? start;
      return [
        {
          ...edit,
          script,
          place,
          statement: compilation.statements().findLast((each) => isWithin(start, each)),
        },
      ];
    }),
  );
}

/** The commonest slips on the likeliest lines first. An edit in a method that the failing case never enters cannot help it. */
export function candidatesFor(work: Work, suspects: readonly Suspect[], failure?: Failure): Candidate[] {
  // An edit is known by its line, which may hold several statements, as in `if (…) continue;`. A method's
  // heading weighs as much as its likeliest statement.
  const weights = new Map(
    suspects
      .toSorted((a, b) => a.weight - b.weight)
      .flatMap(({ statement, weight }) =>
        [statement, statement.within].map((each) => [lineKey(each ?? statement), weight] as const),
      ),
  );
  const ran = statementsRunIn(failure);
  const entered = new Set([...ran].map(({ within }) => lineKey(within)));
  const mayHelp = ({ statement, isAddition }: Candidate): boolean => {
    const { within, kind } = statement ?? {};
    if (!statement || !within || kind === 'field' || ran.size === 0 || ran.has(statement)) return true;
    const isListed =
      ts.isCaseClause(statement.nodes[0]) ||
      statement.restsOn.some((other) => ran.has(other) && isWithin(statement, spanOf(other.nodes[0])));
    return (
      entered.has(lineKey(within)) && (isAddition === true || isListed || statement.restsOn.length === 0)
    );
  };
  const met = new Map<unknown, number>();
  const timesMet = (key: unknown): number => {
    const times = met.get(key) ?? 0;
    met.set(key, times + 1);
    return times;
  };
  return candidatesIn(work)
    .filter(mayHelp)
    .sort((a, b) => a.rarity - b.rarity)
    .map((candidate) => {
      const { statement, rarity } = candidate;
      return {
        candidate,
        priority:
          (weights.get(lineKey(statement ?? candidate.place)) ?? 0) -
          rarity * WEIGHT.ofRarity -
          timesMet(statement) * WEIGHT.ofAnEarlierEdit,
      };
    })
    .sort((a, b) => b.priority - a.priority)
    .map(({ candidate, priority }) => {
      const added = candidate.isAddition ? candidate.changes[0].text : candidate;
      return { candidate, priority: priority - timesMet(added) * WEIGHT.ofTheSameElsewhere };
    })
    .sort((a, b) => b.priority - a.priority)
    .map(({ candidate }) => candidate);
}

/** The edits around a crash that an earlier edit has uncovered. Its line is one of the JavaScript's. */
export function candidatesNear(work: Work, { place }: Crash, suspects: readonly Suspect[]): Candidate[] {
  const isAtCrash = ({ script, node }: Candidate): boolean =>
    script.file === place?.file &&
    syntaxOf(script).getLineAndCharacterOfPosition(node.getStart()).line + 1 === -place.line;
  const crashing = candidatesIn(work).find(isAtCrash)?.statement;
  const near = new Set([crashing, ...(crashing?.restsOn ?? []).flatMap((each) => [each, ...each.restsOn])]);
  const gain = (statement: Statement): number =>
    near.has(statement) ? 12 : samePlace(statement.within, crashing?.within) ? 6 : 0;
  return candidatesFor(
    work,
    suspects.map(({ statement, weight }) => ({ statement, weight: weight / 4 + gain(statement) })),
  );
}

/** Whether two edits do the same, though another edit may have moved the text between them. */
export function isSameEdit(one: Candidate, other: Candidate): boolean {
  return samePlace(one.place, other.place) && describeEdit(one) === describeEdit(other);
}

/** An edit may make an object of a class that its script does not import yet. */
export function withEdits(scripts: readonly Script[], edits: readonly Candidate[]): Script[] {
  const all = Object.fromEntries(scripts.map(({ file }) => [`./${file}`, file]));
  return scripts.map((script) => {
    const changes = edits.flatMap((edit) => (edit.script === script ? edit.changes : []));
    return changes.length === 0
      ? script
      : {
          ...script,
          javaScript: withChanges(script.javaScript, changes),
          imports: { ...all, ...script.imports },
        };
  });
}

/** The same submission with some edits. All that the compiler found stays as it was, but for what was on their lines. */
export function editedCompilation(compilation: Compilation, edits: readonly Candidate[]): Compilation {
  const problems = compilation.problems.filter((each) => !edits.some(({ place }) => samePlace(each, place)));
  return { ...compilation, ...link(withEdits(compilation.scripts, edits)), problems };
}

/** The edit in words, for the instructor. */
export function describeEdit({ script: { javaScript }, changes }: Candidate): string {
  const short = (text: string): string =>
    `\`${text
      .replace(/\s+/g, ' ')
      .replace(/\w+_1\.|\(require\("[^"]*"\)\.(\w+)\)/g, '$1')
      .trim()
      .replace(/(?<=.{100}).+/, '…')}\``;
  const [first, last] = [
    Math.min(...changes.map(({ start }) => start)),
    Math.max(...changes.map(({ end }) => end)),
  ];
  const [from, to] = [javaScript.lastIndexOf('\n', first) + 1, javaScript.indexOf('\n', last)];
  if (
    changes.every(({ start, end, text }) => start < end && text !== ';') &&
    !javaScript.slice(first, last).includes('\n')
  ) {
    const changed = withChanges(javaScript, changes);
    return `${short(javaScript.slice(from, to))} → ${short(changed.slice(from, to + changed.length - javaScript.length))}`;
  }
  return changes
    .map(({ start, end, text }) => {
      if (start === end) return `add ${short(text)}`;
      const old = javaScript.slice(start, end);
      return text === ';' ? `remove ${short(old)}` : `${short(old)} → ${short(text)}`;
    })
    .join(', and ');
}

/** Of two edits that both repair, a commoner slip in the same method is likelier. One that only hides a crash comes last. */
export function isLikelier(one: Candidate, other: Candidate): boolean {
  if (other.hidesCrash) return !one.hidesCrash;
  return (
    other.rarity >= 1 &&
    one.rarity <= other.rarity - 1 &&
    samePlace(one.statement?.within, other.statement?.within)
  );
}

/** An edit that makes the code look wrong is seldom the repair, though it may well make a test pass. */
export function* oddOnesLast(
  candidates: readonly Candidate[],
  isWanted: (candidate: Candidate) => boolean,
): Generator<Candidate> {
  const odd: Candidate[] = [];
  for (const candidate of candidates) {
    if (!isWanted(candidate)) continue;
    if (oddityChange(candidate) > 0 && candidate.changes.some(({ text }) => text !== ';')) {
      odd.push(candidate);
    } else yield candidate;
  }
  for (const candidate of odd) if (isWanted(candidate)) yield candidate;
}
