import { WinnowFilter } from '@dodona/dolos-core';
import ts from 'typescript';
import { type Assignment, starterText, studentFiles } from '../assignment/assignment';
import type { SourceFile } from '../files/submission';
import type { Fingerprints } from '../result';

/** A fingerprint is the hash of this many tokens in a row, and one of every few is kept. */
const [TOKENS, WINDOW] = [17, 4];

/** They are made of the kinds of the syntax tree's nodes, so names, comments, types and layout change none. */
export function fingerprintsOf(assignment: Assignment, files: readonly SourceFile[]): Fingerprints {
  const given = new Set(
    studentFiles(assignment)
      .flatMap((name) => printsIn(starterText(assignment, name)))
      .map(([hash]) => hash),
  );
  return Object.fromEntries(
    files.map(({ name, text }) => [
      name,
      printsIn(text)
        .filter(([hash]) => !given.has(hash))
        .flat(),
    ]),
  );
}

/** Each method is taken by itself, so that their order changes nothing either. */
function printsIn(text: string): [hash: number, line: number, lastLine: number][] {
  const file = ts.createSourceFile('work.ts', text, ts.ScriptTarget.ES2022);
  const parts = file.statements.flatMap((each): readonly ts.Node[] =>
    ts.isClassDeclaration(each) ? each.members : [each],
  );
  return parts.flatMap((part) => {
    const nodes: ts.Node[] = [];
    const visit = (node: ts.Node): void => {
      if (
        ts.isTypeNode(node) ||
        ts.isModifier(node) ||
        ts.isImportDeclaration(node) ||
        ts.isInterfaceDeclaration(node)
      ) {
        return;
      }
      // Braces and brackets can be added anywhere without changing anything.
      if (!ts.isBlock(node) && !ts.isParenthesizedExpression(node) && !ts.isNonNullExpression(node)) {
        nodes.push(node);
      }
      ts.forEachChild(node, visit);
    };
    visit(part);
    const lineOf = (index: number): number =>
      file.getLineAndCharacterOfPosition(nodes[index].getStart(file)).line + 1;
    const tokens = nodes.map(({ kind }) =>
      String(kind === ts.SyntaxKind.PrivateIdentifier ? ts.SyntaxKind.Identifier : kind),
    );
    return new WinnowFilter(TOKENS, WINDOW)
      .fingerprints(tokens)
      .map(({ hash, start, stop }): [number, number, number] => [hash, lineOf(start), lineOf(stop)]);
  });
}
