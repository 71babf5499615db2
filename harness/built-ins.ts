// The assignments that come with the grader. The rest of the harness knows them only through this file.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assignment, Rubric } from './assignment/assignment';
import type { SourceFile } from './files/submission';
import { InputError } from './input-error';
import { builtFile, PACKAGE_ROOT } from './package';
import { anyOf } from './words';

export {
  CLASS_OF_WORK,
  DIAGNOSES,
  handoutFacts,
  plantedSolutions,
  readVariant,
  USUAL_VARIANT,
} from './life/built-in';

export const BUILT_IN_IDS = ['life-board', 'life-grid'];

/** The modules that their tests import, by the real files that those are made from. */
export const BUILT_IN_LIBRARIES = { 'lifegrade/life': join('spec', 'life', 'index.ts') };

/** The templates of their handouts' statements. */
export const BUILT_IN_STATEMENTS = join(PACKAGE_ROOT, 'harness', 'life', 'statements');

/** A folder of `spec/` as the build has stored it, which is far quicker to read. */
export interface StoredRubric extends Rubric {
  readonly inJavaScript: {
    readonly starter: readonly SourceFile[];
    readonly examples: readonly SourceFile[];
  };
}

const stored = new Map<string, StoredRubric>();

function storedRubric(id: string): StoredRubric {
  if (!BUILT_IN_IDS.includes(id)) {
    throw new InputError(`There is no assignment "${id}": use ${anyOf(BUILT_IN_IDS)}, or give its rubric.`);
  }
  if (!stored.has(id)) {
    stored.set(id, JSON.parse(readFileSync(builtFile('assignments', `${id}.json`), 'utf8')) as StoredRubric);
  }
  return stored.get(id) as StoredRubric;
}

/** The default rubric of a built-in assignment. */
export function builtInRubric(id: string, language?: string): Rubric {
  const { inJavaScript, ...rubric } = storedRubric(id);
  if (language !== 'javascript') return rubric;
  return {
    ...rubric,
    examples: inJavaScript.examples,
    assignment: { ...rubric.assignment, starter: inJavaScript.starter, provided: [] },
  };
}

export function builtInAssignments(): Assignment[] {
  return BUILT_IN_IDS.map((id) => storedRubric(id).assignment);
}
