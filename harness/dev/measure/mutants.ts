import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import { type Assignment, studentFiles } from '../../assignment/assignment';
import { readSubmission } from '../../course/intake/input';
import type { Submission } from '../../files/submission';
import { PACKAGE_ROOT } from '../../package';

export interface Mutant {
  /** Names the change by the code around it, so that it outlasts edits elsewhere. */
  readonly name: string;
  readonly submission: Submission;
}

type Logger = ConstructorParameters<typeof Instrumenter>[0];
const SILENT = new Proxy({}, { get: () => () => false }) as Logger;

/** Every mutant that Stryker makes of an assignment's reference. */
export async function mutantsOf(assignment: Assignment): Promise<Mutant[]> {
  const reference = await readSubmission(join(PACKAGE_ROOT, 'reference', assignment.id), assignment.id);
  const files = reference.files.filter(({ name }) => studentFiles(assignment).includes(name));
  const { mutants } = await new Instrumenter(SILENT).instrument(
    files.map(({ name, text }) => ({ name, content: text, mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [] },
  );
  return mutants.map(({ fileName, location: { start, end }, replacement, mutatorName }) => {
    const { text } = files.find(({ name }) => name === fileName) as (typeof files)[number];
    const offset = ({ line, column }: typeof start): number =>
      text.split('\n', line).reduce((sum, { length }) => sum + length + 1, column);
    const [before, original, after] = [
      text.slice(0, offset(start)),
      text.slice(offset(start), offset(end)),
      text.slice(offset(end)),
    ];
    // Stryker replaces a node of the syntax tree. As text, an expression needs brackets to stay one.
    const changed = `${before}${mutatorName === 'BlockStatement' ? replacement : `(${replacement})`}${after}`;
    const line = text.split('\n')[start.line].trim();
    return {
      name: `${assignment.id}/${fileName}: ${original.replace(/\s+/g, ' ')} → ${replacement}, in: ${line}`,
      submission: {
        ...reference,
        files: files.map((file) => (file.name === fileName ? { ...file, text: changed } : file)),
      },
    };
  });
}

/** For each mutant that behaves just as the reference does, why. */
export function equivalentMutants(): Record<string, string> {
  return JSON.parse(
    readFileSync(join(PACKAGE_ROOT, 'reference', 'equivalent-mutants.json'), 'utf8'),
  ) as Record<string, string>;
}
