import ts from 'typescript';
import { type EditKind, isLoop, methodCallAt, replacements } from './edit';
import type { Names } from './names';

/** A word in quotes. Where a file has just a few, they are most likely the names of states. */
const WORD = /(['"])(?!__esModule)\w{1,12}\1/;
const MOST_WORDS = 6;

/** A number that is one out or has the wrong sign, `true` for `false`, one word for another, or a constant in place of a value. */
export const wrongLiteral: EditKind = (node, names) => {
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) {
    const booleans = names.valuesAt(node).filter((name) => names.holds(name, 'boolean'));
    const [, flag] = /^(this\.#?\w+) = \w+$/.exec(node.parent.getText()) ?? [];
    // A method of the student's own that only sets the flag is meant to do that.
    const method = ts.findAncestor(node, ts.isMethodDeclaration);
    const isSetter = method?.body?.statements.length === 1 && !names.askedFor.includes(method.name.getText());
    return [
      ...replacements(node, 0, ['true', 'false']),
      ...replacements(node, 1, [flag && !isSetter && `!${flag}`]),
      ...replacements(node, 2, booleans),
      ...replacements(node, 1, oppositesOfOwnState(node, names)),
    ];
  }
  if (
    /^(null|undefined)$/.test(node.getText()) &&
    /^[=!]==$/.test(node.parent.getChildAt(1)?.getText() ?? '')
  ) {
    return replacements(node, 0, ['null', 'undefined']);
  }
  if (ts.isStringLiteral(node) && /^(true|false)$/.test(node.text)) {
    return replacements(node, -1, [node.text]);
  }
  if (ts.isStringLiteral(node) && /^ ?$/.test(node.text)) {
    return replacements(node, 1, [node.text ? "''" : "' '"]);
  }
  if (ts.isStringLiteral(node) && !ts.isCallExpression(node.parent) && WORD.test(node.getText())) {
    const words = new Set(node.getSourceFile().text.match(new RegExp(WORD, 'g')));
    return words.size <= MOST_WORDS ? replacements(node, 0.5, [...words]) : [];
  }
  if (!ts.isNumericLiteral(node) || ts.isVoidExpression(node.parent)) return [];
  const value = Number(node.text);
  const near = [value + 1, value - 1, -value]
    .filter((each) => each !== value && (each >= 0 || !startsLoopOverItems(node)))
    // An index that the program uses nowhere leads out of a pair, which only switches some code off.
    .filter(
      (each) =>
        !ts.isElementAccessExpression(node.parent) ||
        each === 0 ||
        each === 1 ||
        node.getSourceFile().text.includes(`[${each}]`),
    )
    .map((each) => (each < 0 ? `(${each})` : String(each)));
  const lengths = names
    .fieldsAt(node)
    .filter((name) => names.holds(name, 'object[]'))
    .map((name) => `this.${name}.length`);
  const smaller = [...Array(Math.min(Math.floor(value), 9)).keys()].slice(2, -1).map(String);
  return [
    ...replacements(node, 0, near),
    ...(value > 3 && ts.isBinaryExpression(node.parent)
      ? [
          ...replacements(node, 1, smaller.slice(0, 2)),
          // A loop that goes through an array is most likely meant to go as far as that does.
          ...replacements(node, isLoop(node.parent.parent) ? -1 : 1, lengths),
        ]
      : []),
  ];
};

/** For `lamp.set(true)`: the opposite of each answer that the same object can give. */
function oppositesOfOwnState({ parent }: ts.Node, names: Names): string[] {
  const object = methodCallAt(parent)?.on.getText();
  return (object ? names.methodsElsewhere(parent) : [])
    .filter(
      ({ name, parameters }) => parameters.length === 0 && names.holds(`${name.getText()}()`, 'boolean'),
    )
    .map(({ name }) => `!${object}.${name.getText()}()`);
}

/** To start such a loop below 0 only pads what it makes, which hides a read beyond the end. */
function startsLoopOverItems(node: ts.Node): boolean {
  const loop = node.parent.parent.parent;
  return (
    ts.isVariableDeclaration(node.parent) &&
    loop !== undefined &&
    ts.isForStatement(loop) &&
    /< *[a-z]/i.test(loop.condition?.getText() ?? '')
  );
}
