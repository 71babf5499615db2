import ts from 'typescript';
import { descendants } from '../../compile/syntax';
import { replacing, type TextChange } from '../../compile/text-change';
import {
  counterAround,
  type Edit,
  type EditKind,
  editOf,
  isParameter,
  methodCallAt,
  replacements,
} from './edit';
import type { Names } from './names';

/** What beginners expect of arrays, and JavaScript does not do. */
export const arrayHabits: EditKind = (node, names) => {
  if (ts.isForInStatement(node)) {
    const head = (loop: ts.ForInStatement, call: string): TextChange => ({
      start: loop.getStart(),
      end: loop.expression.end,
      text: `for (${loop.initializer.getText()} of ${loop.expression.getText()}${call}`,
    });
    const inner = descendants(node.statement).filter(ts.isForInStatement);
    return ['', '.keys()'].flatMap((call) => [
      editOf(node, 0, head(node, call)),
      ...(inner.length === 1 ? [editOf(node, 0, head(node, call), head(inner[0], call))] : []),
    ]);
  }
  if (!ts.isCallOrNewExpression(node)) return rowsForItems(node, names);
  const text = node.getText();
  // An array of the right length, with nothing in it.
  const isEmpty = /^(new )?Array\([^()]+\)(\.fill\((null|undefined)\))?$/.test(text);
  const isTable =
    ts.isBinaryExpression(node.parent) &&
    ['object', 'boolean', 'number'].some((kind) =>
      names.holds((node.parent as ts.BinaryExpression).left.getText(), `${kind}[][]`),
    );
  const filled = isEmpty
    ? replacements(
        node,
        1,
        (isTable ? ['[]'] : [...names.newObjects(node), '[]']).map(
          (item) => `Array.from(${text}, () => ${item})`,
        ),
      )
    : [];
  const found = methodCallAt(node);
  if (!found) return filled;

  const { on, name, call } = found;
  const [array, method, first] = [on.getText(), name.text, call.arguments.at(0)];
  const [given, counter] = [first?.getText() ?? '', counterAround(node)];
  return [
    ...filled,
    ...(array === 'Array' && method === 'from' ? forArrayFrom(call, names) : []),
    // `fill` puts one object in every place, and `map` and `forEach` pass over the holes of a new array.
    ...replacements(node, 0, [method === 'fill' && first && `Array.from(${array}, () => ${given})`]),
    ...replacements(on, 0, [
      /^(map|forEach)$/.test(method) && /Array\([^()]*\)$/.test(array) && `Array.from(${array})`,
    ]),
    // A method that is handed on loses its `this`, and a negative index counts from the end.
    ...(first
      ? replacements(first, 0, [
          /^(forEach|map|filter)$/.test(method) && /^this\.#?\w+$/.test(given) && `${given}.bind(this)`,
        ])
      : []),
    ...(first ? replacements(first, 1, [method === 'slice' && `Math.max(0, ${given})`]) : []),
    // `concat` leaves its array as it was, and `every`, `some` and `find` stop early.
    ...replacements(name, 0, [
      ts.isExpressionStatement(node.parent) &&
        (method === 'concat' ? 'push' : /^(every|some|find)$/.test(method) && 'forEach'),
    ]),
    ...replacements(node, 0, [
      method === 'at' &&
        text.replace(/(\?\.|\.)at\(([^()]*)\)/g, (_, dot, index) => `${dot === '.' ? '' : dot}[${index}]`),
      // `push` adds to an array that has its full length already.
      method === 'push' && counter && isPartOfParameter(on) && `${array}[${counter}] = ${given}`,
    ]),
    // What `filter` gives is no number.
    ...replacements(node, 1, [
      method === 'filter' && !ts.isPropertyAccessExpression(node.parent) && `${text}.length`,
    ]),
    // `sort` compares as text, `splice` takes all that follows, and `reduce` fails on an empty array.
    ...replacements(node, 0, [
      method === 'sort' && !first && `${array}.sort((a, b) => a - b)`,
      method === 'splice' && call.arguments.length === 1 && `${array}.splice(${given}, 1)`,
      method === 'reduce' && call.arguments.length === 1 && `${array}.reduce(${given}, 0)`,
    ]),
  ];
};

/** A method that goes through a table with one loop, and so gets its rows where it wants their items. */
function rowsForItems(node: ts.Node, names: Names): Edit[] {
  const isWhole = (use: ts.PropertyAccessExpression): boolean =>
    ts.isForOfStatement(use.parent) ||
    ts.isVariableDeclaration(use.parent) ||
    use.parent.getText().endsWith('.forEach');
  const tables = (ts.isMethodDeclaration(node) ? descendants(node) : [])
    .filter(ts.isPropertyAccessExpression)
    .filter((use) => names.holds(use.getText(), 'object[][]') && isWhole(use));
  return tables.length > 0
    ? [editOf(tables[0], 1.5, ...tables.map((use) => replacing(use, `${use.getText()}.flat()`)))]
    : [];
}

/** `Array.from` needs something with a length, and then a function. */
function forArrayFrom({ arguments: [size, item] }: ts.CallExpression, names: Names): Edit[] {
  if (!item) return [];
  const length = names.holds(size.getText(), 'number')
    ? size.getText()
    : /^\{ \w+: ([^,]+) \}$/.exec(size.getText())?.[1];
  return [
    ...replacements(size, -1, [length && `{ length: ${length} }`]),
    ...replacements(item, -1, [ts.isNewExpression(item) && `() => ${item.getText()}`]),
  ];
}

/** A parameter, an item of one, or a variable that is declared as such an item. */
function isPartOfParameter(node: ts.Node): boolean {
  const declaration = descendants(ts.findAncestor(node, ts.isFunctionLike) ?? node)
    .filter(ts.isVariableDeclaration)
    .find(({ name }) => name.getText() === node.getText());
  return isParameter(declaration?.initializer ?? node);
}
