import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../input-error';
import { decode } from '../intake/text';
import { FORMAT_VERSION, type Change, type StudentResult } from '../score/result';

/** As much of an earlier results.json as a new run needs. */
const Earlier = z.object({
  formatVersion: z.number(),
  assignment: z.string(),
  gradebook: z.object({ file: z.string().regex(/^gradebook\.[^\\/]*$/) }).optional(),
  students: z.array(z.object({ id: z.string(), name: z.string(), score: z.number().nullable() })),
});

export type EarlierResults = z.infer<typeof Earlier>;

/** Reads the results that a run is about to replace, and refuses to replace anything that is not such results. */
export function readEarlierResults(
  out: string,
  assignment: string,
  outputs: readonly string[],
): EarlierResults | undefined {
  const refusal = (problem: string): InputError =>
    new InputError(`${problem}, which grading would replace. Choose another folder with --out.`);
  const file = join(out, 'results.json');
  const earlier = existsSync(file) ? parse(file) : undefined;
  const isOurs = (name: string): boolean =>
    earlier !== undefined && (!name.startsWith('gradebook.') || name === earlier.gradebook?.file);
  const foreign = outputs.find((name) => existsSync(join(out, name)) && !isOurs(name));
  if (foreign) throw refusal(`${out} holds a ${foreign} that lifegrade did not write or cannot read`);
  if (earlier && earlier.formatVersion > FORMAT_VERSION) {
    throw refusal(`${out} holds the results of a newer lifegrade`);
  }
  if (earlier && earlier.assignment !== assignment) {
    throw refusal(`${out} holds results for ${earlier.assignment}`);
  }
  return earlier;
}

function parse(file: string): EarlierResults | undefined {
  try {
    return Earlier.parse(JSON.parse(decode(readFileSync(file)).text));
  } catch {
    return undefined;
  }
}

export function changesSince(
  earlier: EarlierResults | undefined,
  students: readonly StudentResult[],
): Change[] {
  if (!earlier) return [];
  const before = new Map(earlier.students.map(({ id, score }) => [id, score]));
  const present = new Set(students.map(({ id }) => id));
  return [
    ...students
      .filter(({ id, score }) => before.get(id) !== score)
      .map(({ id, name, score }) => ({ id, name, from: before.get(id), to: score })),
    ...earlier.students
      .filter(({ id }) => !present.has(id))
      .map(({ id, name, score }) => ({ id, name, from: score })),
  ];
}
