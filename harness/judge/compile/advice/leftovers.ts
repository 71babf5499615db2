// Errors that come of something that was left in a file, or left open.
import ts from 'typescript';
import type { SourceFile } from '../../../files/submission';
import { descendants } from '../syntax';
import { inserting, replacing } from '../text-change';
import { type Advice, lineAt } from './advice-record';
import type { Adviser } from './adviser';

/** The student has put their own class or method beside the starter's, and not in its place. */
export const starterLeftIn: Adviser = ({ problem: { code }, word, text }) => {
  if (code !== 2393 && code !== 2300) return undefined;
  const declarations = descendants(ts.createSourceFile('', text, ts.ScriptTarget.ES2022, true))
    .filter(
      (node) => ts.isMethodDeclaration(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node),
    )
    .filter(({ name }) => name?.getText() === word);
  const stubsIn = (node: ts.Node): number => node.getText().split(/not implemented/i).length;
  const [starter, own] = declarations.sort((a, b) => stubsIn(b) - stubsIn(a));
  return (
    own !== undefined &&
    own.parent === starter.parent && {
      message: `${word} is written twice.`,
      line: lineAt({ text }, starter.getStart()),
      hint: 'Keep the one that you mean, and delete the other.',
      changes: stubsIn(starter) > stubsIn(own) ? [replacing(starter, '')] : [],
    }
  );
};

/** For a file that ends inside a comment. It is taken to have been meant for one line. */
export function openComment(file: SourceFile): Advice[] {
  const start = file.text.indexOf('/*', file.text.lastIndexOf('*/') + 1);
  const [line] = file.text.slice(start).split(/\r?\n/, 1);
  return [
    {
      file: file.name,
      line: lineAt(file, start),
      message: 'This comment is never closed, so all that follows is part of it.',
      hint: 'A comment that begins with /* ends with */. One that begins with // ends with its line.',
      changes: [inserting(start + line.length, ' */')],
    },
  ];
}
