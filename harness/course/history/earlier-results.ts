import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../input-error';
import { FORMAT_VERSION, type Settings, type StudentResult } from '../../result';
import type { PastRun } from './changes';
import { readLastRun } from './last-run';
import { summaryOf } from './summary';

/** As much of an earlier results.json as a new run checks. */
const Earlier = z.looseObject({
  formatVersion: z.number(),
  assignment: z.string(),
  gradebook: z.object({ file: z.string().regex(/^gradebook\.[^\\/]*$/) }).optional(),
  students: z.array(z.looseObject({ id: z.string(), name: z.string(), score: z.number().nullable() })),
});

export interface EarlierResults extends PastRun {
  /** The names at the top of the folder that came with these results. */
  readonly names: readonly string[];
}

/** What every run writes. */
export const OUTPUT_NAMES = ['results.json', 'grades.csv', 'index.html', 'feedback'];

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
  if (!earlier) return undefined;
  if (earlier.formatVersion > FORMAT_VERSION) throw refusal(`${out} holds the results of a newer lifegrade`);
  if (earlier.assignment !== assignment) throw refusal(`${out} holds results for ${earlier.assignment}`);
  const settings = earlier.settings as Settings | undefined;
  return {
    command: { inputs: [], overrides: [], ...settings },
    ...readLastRun(out),
    settings,
    seed: earlier.seed as number | undefined,
    hiddenUntil: earlier.hiddenUntil as PastRun['hiddenUntil'],
    names: [...OUTPUT_NAMES, ...(earlier.gradebook ? [earlier.gradebook.file] : [])],
    students: earlier.students.map((student) =>
      summaryOf({ criteria: [], files: [], ...student } as unknown as StudentResult),
    ),
  };
}

function parse(file: string): z.infer<typeof Earlier> | undefined {
  try {
    return Earlier.parse(JSON.parse(new TextDecoder().decode(readFileSync(file))));
  } catch {
    return undefined;
  }
}
