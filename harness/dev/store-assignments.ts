// Part of the build. A student's check then needs neither the YAML reader nor the time to compile the spec.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../assignment/rubric-file';
import { BUILT_IN_IDS, type StoredRubric } from '../built-ins';
import { filesIn } from '../files/own-files';
import type { SourceFile } from '../files/submission';
import { withPlainLineEnds } from '../files/text';
import { transpileTest } from '../judge/tests/test-files';
import { USUAL_VARIANT } from '../life/built-in';
import { PACKAGE_ROOT } from '../package';

const out = join(PACKAGE_ROOT, 'dist', 'assignments');
mkdirSync(out, { recursive: true });

for (const id of BUILT_IN_IDS) {
  const rubric = readFolder(join(PACKAGE_ROOT, 'spec', id, 'rubric.yaml'));
  const inJavaScript = (folder: string): SourceFile[] =>
    filesIn(join(PACKAGE_ROOT, 'student-template', 'javascript', id, folder)).map(([name, bytes]) => ({
      name,
      path: name,
      text: withPlainLineEnds(String(bytes)),
    }));
  const stored: StoredRubric = {
    ...rubric,
    variant: USUAL_VARIANT,
    assignment: { ...rubric.assignment, isBuiltIn: true },
    criteria: rubric.criteria.map((criterion) => ({
      ...criterion,
      files: criterion.files?.map((file) => ({
        ...file,
        path: `spec/${id}/checks/${file.name}`,
        compiled: transpileTest(file.name, file.text),
      })),
    })),
    inJavaScript: { starter: inJavaScript('src'), examples: inJavaScript('test') },
  };
  writeFileSync(join(out, `${id}.json`), JSON.stringify(stored));
}
