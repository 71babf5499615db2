// Advice that follows from one of the compiler's own errors.
import type { SourceFile } from '../../../files/submission';
import type { Problem } from '../places';
import type { Advice } from './advice-record';
import type { Adviser } from './adviser';
import * as java from './from-java';
import { pythonName, undeclaredVariable } from './from-python';
import { generalHint } from './hints';
import { starterLeftIn } from './leftovers';
import * as slips from './slips';

const NODE_NAME =
  /^(process|require|module|exports|__dirname|__filename|Buffer|performance|(set|clear)(Timeout|Interval|Immediate)|queueMicrotask|window|document|fetch|prompt|alert|describe|it)$/;

const needsNode: Adviser = ({ problem, word }) => {
  const isModule = /^['"][^.]/.test(word) && /^Cannot find (module|name)/.test(problem.text);
  return (
    (isModule || (NODE_NAME.test(word) && problem.text.startsWith('Cannot find name'))) && {
      message: `${word} belongs to Node, a browser or a library. Graded code may use only the language itself, console and your own files.`,
      hint: 'Delete that code, or move it into a file under test/, where it may be used. Installing types or changing tsconfig.json does not change the grade.',
      needsNode: true,
    }
  );
};

/** The first that has something to say is taken. */
const ADVISERS = [
  slips.importWithoutDot,
  slips.endsInDot,
  slips.wrongImport,
  needsNode,
  java.forgottenImport,
  java.forgottenThis,
  pythonName,
  java.wrapperType,
  java.javaMember,
  java.parameterOfOverload,
  slips.extendedInterface,
  slips.misspelling,
  undeclaredVariable,
  java.twoConstructors,
  java.needlessStatic,
  slips.typedConstructor,
  starterLeftIn,
  java.fieldNamedLikeMethod,
  java.forgottenSuper,
  slips.assignedConstant,
  slips.undeclaredPrivateField,
  slips.forgottenNew,
  slips.forgottenBrackets,
  java.noFirstValue,
  slips.keywordOnMember,
  slips.importedAsType,
  slips.unknownTypeName,
  slips.newOfInterface,
  slips.forgottenReturn,
  slips.valueBelowReturn,
  slips.thisInPlainFunction,
  slips.loopOverKeys,
  slips.expectedMark,
  generalHint,
];

export function adviceFor(problem: Problem, files: readonly SourceFile[]): Advice[] {
  const text = files.find(({ name }) => name === problem.file)?.text ?? '';
  const word = text.slice(problem.start, problem.end);
  for (const adviser of ADVISERS) {
    const found = adviser({ problem, word, text, files });
    if (found) {
      return [{ file: problem.file, line: problem.line, message: problem.text, changes: [], ...found }];
    }
  }
  return [];
}
