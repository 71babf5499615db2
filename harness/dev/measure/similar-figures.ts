import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { builtInRubric } from '../../built-ins';
import { type ComparedWork, findSimilar } from '../../course/similar/pairs';
import type { SourceFile, Submission } from '../../files/submission';
import { groupBy } from '../../group';
import { fingerprintsOf } from '../../judge/fingerprints';
import { PACKAGE_ROOT } from '../../package';
import { type Figure, share } from './figures';

/** Pairs of examples that are not independent, each with the reason. */
const RELATED = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, 'reference', 'not-written-apart.json'), 'utf8'),
) as object;

/** Takes the examples of each assignment as a class. Then adds a disguised copy of each in turn. */
export function similarityFigures(examples: readonly { name: string; submission: Submission }[]): Figure[] {
  const [falsePairs, missed]: string[][] = [[], []];
  let pairCount = 0;
  for (const [assignment, own] of groupBy(examples, ({ submission }) => [submission.assignment])) {
    const workOf = (id: string, files: readonly SourceFile[]): ComparedWork => ({
      id,
      name: id,
      files,
      fingerprints: fingerprintsOf(builtInRubric(assignment).assignment, files),
    });
    const works = own.map(({ name, submission }) => workOf(name, submission.files));
    pairCount += (works.length * (works.length - 1)) / 2;
    falsePairs.push(
      ...findSimilar(builtInRubric(assignment).assignment, works).map(({ pair }) =>
        pair.students.join(' and '),
      ),
    );
    for (const { id, files } of works) {
      const copy = workOf(
        'copy',
        files.map((file) => ({ ...file, text: disguised(file.text) })),
      );
      const isFound = findSimilar(builtInRubric(assignment).assignment, [...works, copy]).some(
        ({ pair }) => pair.students.join() === `${id},copy`,
      );
      if (!isFound) missed.push(`${assignment}/${id}`);
    }
  }
  const unexplained = falsePairs.filter((pair) => !(pair in RELATED));
  const related = falsePairs.length - unexplained.length;
  return [
    share(
      `Pairs of right solutions listed as similar, leaving out ${related} that were not written apart`,
      pairCount - related,
      unexplained,
      { atMost: 0 },
    ),
    share('Disguised copies that are found', examples.length, missed, { atLeast: 90 }),
  ];
}

/** Changes every name, the comments and the layout, reverses each class's members, and adds a method to it. */
export function disguised(text: string): string {
  const disguise: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
    const { factory } = context;
    const visit = (original: ts.Node): ts.Node => {
      if (ts.isIdentifier(original)) return factory.createIdentifier(`my_${original.text}`);
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isClassDeclaration(node)) return node;
      const body = factory.createBlock([factory.createReturnStatement(factory.createStringLiteral('mine'))]);
      const added = factory.createMethodDeclaration(
        [],
        undefined,
        'toString',
        undefined,
        [],
        [],
        undefined,
        body,
      );
      const { modifiers, name, typeParameters, heritageClauses, members } = node;
      return factory.updateClassDeclaration(node, modifiers, name, typeParameters, heritageClauses, [
        added,
        ...members.toReversed(),
      ]);
    };
    return visit(file) as ts.SourceFile;
  };
  const [changed] = ts.transform(ts.createSourceFile('work.ts', text, ts.ScriptTarget.ES2022, true), [
    disguise,
  ]).transformed;
  return `// All my own work.\n${ts.createPrinter({ removeComments: true }).printFile(changed)}`;
}
