import type { Assignment } from '../../spec/assignment/assignment';
import { isWithin, type Place } from '../../spec/observe/outline';
import { ranOut } from '../../spec/observe/subject';
import { withScripts, type Compilation } from '../compile/compile';
import { firstThatRuns, spareStatements, withoutDemonstration } from '../compile/demonstration';
import { sandboxFor } from '../sandbox/sandbox';

const MOST_DEMONSTRATIONS = 4;

/** Leaves out top-level code that throws, never ends or needs Node, so that the classes beside it are judged. */
export async function withoutDemonstrations(
  assignment: Assignment,
  original: Compilation,
): Promise<Compilation> {
  let compilation = original;
  for (let round = 0; round < MOST_DEMONSTRATIONS; round++) {
    const found = await failingDemonstration(assignment, compilation);
    if (!found) break;
    const { file, line } = found.place;
    const message = `The code outside your classes from ${file}, line ${line}, was set aside, because it ${found.because}. Your classes were graded without it.`;
    compilation = {
      ...withScripts(compilation, (script) => withoutDemonstration(script, found.place)),
      notes: [...compilation.notes, { message }],
    };
  }
  return compilation;
}

async function failingDemonstration(
  assignment: Assignment,
  compilation: Compilation,
): Promise<{ place: Place; because: string } | undefined> {
  // After a syntax error, parts of a class may seem to stand outside it.
  if (compilation.problems.some(({ kind }) => kind === 'syntax')) return undefined;
  const spare = compilation.scripts.flatMap(spareStatements).filter(({ node }) => node.getText() !== ';');
  if (spare.length === 0) return undefined;
  const among = (places: readonly (Place | undefined)[]): Place | undefined =>
    spare.find((statement) => places.some((place) => place && isWithin(place, statement)));
  const needingNode = among(compilation.advice.filter(({ needsNode }) => needsNode));
  if (needingNode) return { place: needingNode, because: 'needs Node or a library' };
  const sandbox = sandboxFor(assignment, compilation);
  const { crash } = await sandbox.guard(() => sandbox.run([], 0));
  sandbox.close();
  if (!crash) return undefined;
  const place =
    among([crash.place, ...(crash.callers ?? [])]) ??
    (ranOut(crash) ? compilation.scripts.map(firstThatRuns).find(Boolean) : undefined);
  return (
    place && { place, because: ranOut(crash) ? 'runs for too long' : `stops with an error (${crash.text})` }
  );
}
