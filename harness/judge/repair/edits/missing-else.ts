import ts from 'typescript';
import { inserting } from '../../compile/text-change';
import { bodyOf, type EditKind, editOf } from './edit';
import type { Names } from './names';

/** An `if`, or a chain of them, that sets something in some cases, and nothing that sets it in the others. */
export const missingElse: EditKind = (node, names) => {
  if (!ts.isIfStatement(node) || node.elseStatement || bodyOf(node).length !== 1) return [];
  const isChain = ts.isIfStatement(node.parent) && node.parent.elseStatement === node;
  return opposites(bodyOf(node)[0], names, isChain).map((text) => ({
    ...editOf(node, isChain ? -0.5 : 1, inserting(node.end, ` else ${text}`)),
    isAddition: true,
  }));
};

/** Another value for the same flag or state, or a call of another method of the same object. */
function opposites(statement: ts.Statement, names: Names, isChain: boolean): string[] {
  const [, flag, value] = /^([\w.#]+) = ([\w.'"]+);$/.exec(statement.getText()) ?? [];
  if (flag && !/^(true|false)$/.test(value)) {
    const given = new RegExp(`(?<=[ .]${flag.replace(/.*\./, '')} = )[\\w.#'"]+(?=;)`, 'g');
    const others = [...new Set(statement.getSourceFile().text.match(given))].filter((each) => each !== value);
    return others.map((other) => `${flag} = ${other};`);
  }
  if (flag) {
    const others = names.valuesAt(statement).filter((name) => name !== flag && names.holds(name, 'boolean'));
    return [value === 'false', ...(isChain ? others : [])].map((other) => `${flag} = ${other};`);
  }
  const [, object, called] = /^(.+)\.(\w+)\(\);$/.exec(statement.getText()) ?? [];
  const methods = names
    .methodsElsewhere(statement)
    .flatMap(({ name, parameters }) => (parameters.length === 0 ? name.getText() : []));
  return methods.includes(called)
    ? methods
        .filter((name) => name !== called && !names.holds(`${name}()`, 'boolean'))
        .map((name) => `${object}.${name}();`)
    : [];
}
