import ts from 'typescript';
import { type EditKind, replacements } from './edit';

/** An object that is tested where its answer should be, or a list that is counted where only some of its items should be. */
export const missingQuestion: EditKind = (node, names) => {
  const { parent } = node;
  const isTested =
    (ts.isIfStatement(parent) && parent.expression === node) ||
    (ts.isArrowFunction(parent) && parent.body === node) ||
    /^[\w.#[\]]+ ===? true$/.test(
      ts.isBinaryExpression(parent) && parent.left === node ? parent.getText() : '',
    );
  const isCounted = ts.isVariableDeclaration(parent) || ts.isReturnStatement(parent);
  if (!isTested && !isCounted) return [];
  const text = node.getText();
  const [, list, item] = /^(this\.#?\w+)(\[\w+\]|\.length)$/.exec(text) ?? [];
  const isList = list !== undefined && names.holds(list, 'object[]');
  const questions = names
    .methodsAt(node)
    .filter(
      ({ name, parameters }) => parameters.length === 0 && names.holds(`${name.getText()}()`, 'boolean'),
    )
    .map(({ name }) => `.${name.getText()}()`);
  if (item === '.length') {
    const counts = questions.map((question) => `${list}.filter((each) => each${question}).length`);
    return replacements(node, 2, isList && isCounted ? counts : []);
  }
  const isObject = isList || (ts.isIdentifier(node) && names.holds(text, 'object'));
  return replacements(node, 0, isObject && isTested ? questions.map((question) => text + question) : []);
};
