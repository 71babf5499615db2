// Edits that undo a slip inside one expression.
import ts from 'typescript';
import { isAssignmentInCondition } from '../compile/outline';
import { descendants, isAssigned } from '../compile/syntax';
import { replacing } from '../compile/text-change';
import type { Edit, Names } from './edit';

// prettier-ignore
const OPERATORS: Readonly<Record<string, readonly string[] | undefined>> = {
  '<': ['<=', '>', '>='], '<=': ['<', '>=', '==='], '>': ['>=', '<', '==='], '>=': ['>', '===', '<=', '<'],
  '===': ['!==', '>=', '<='], '==': ['!=', '>=', '<='], '!==': ['==='], '!=': ['=='], '&&': ['||'], '||': ['&&'],
  '+': ['-', '*'], '-': ['+'], '*': ['+'], '/': ['%'], '%': ['/'], '+=': ['-=', '='], '-=': ['+='], '=': ['+='],
};
const TWINS: Readonly<Record<string, string | undefined>> = {
  min: 'max',
  max: 'min',
  some: 'every',
  every: 'some',
  map: 'filter',
  find: 'filter',
  true: 'false',
  false: 'true',
};

export function expressionEdits(node: ts.Node, names: Names): Edit[] {
  if (drivesPlainLoop(node)) return [];
  const edits: Edit[] = [];
  const put = (rarity: number, texts: readonly (string | false | undefined)[], at = node): void => {
    for (const text of texts) {
      if (typeof text === 'string' && text !== at.getText()) {
        edits.push({ node: at, rarity, changes: [replacing(at, text)] });
      }
    }
  };
  const text = node.getText();
  if (ts.isBinaryExpression(node)) {
    const [left, operator, right] = [node.left, node.operatorToken, node.right].map((each) => each.getText());
    const isCopy = operator === '=' && !names.holds(left, 'number');
    put(
      0,
      isAssignmentInCondition(node) ? ['==='] : isCopy ? [] : (OPERATORS[operator] ?? []),
      node.operatorToken,
    );
    if (operator === '=' && ts.isPropertyAccessExpression(node.right)) put(1, [`${right} = ${left}`]);
    if (operator === '=' && ts.isIdentifier(node.left)) put(1, [`this.${text}`]);
    if (/^([-+%]|&&|\|\|)$/.test(operator)) put(1, [left, /^[&|]/.test(operator) && right]);
    if (operator === '||' && ts.isNumericLiteral(node.right)) {
      put(0, [left.replace(/\d+$/, right)], node.right);
    }
    if (operator === '=' && /^\[\w+\]$/.test(right)) put(0, [`${left}.push(${right.slice(1, -1)})`]);
    // In JavaScript, -1 % 5 is -1.
    if (operator === '%') put(0, [`(${left} + ${right}) % ${right}`]);
    if (/^[<>]/.test(operator) && !ts.isNumericLiteral(node.right)) {
      put(1, [`${right} - 1`, `${right} + 1`], node.right);
    }
  } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const other = { '++': '--', '--': '++', '!': '', '-': '', '+': '-' }[
      ts.tokenToString(node.operator) as string
    ];
    put(0, [other !== undefined && text.replace(ts.tokenToString(node.operator) as string, other)]);
  } else if (ts.isNumericLiteral(node) && !ts.isVoidExpression(node.parent)) {
    const value = Number(node.text);
    put(
      0,
      [value + 1, value - 1, -value].map((each) => (each < 0 ? `(${each})` : String(each))),
    );
    if (value > 3 && ts.isBinaryExpression(node.parent)) {
      put(1, [
        '3',
        ...names
          .fieldsAt(node)
          .filter((name) => names.holds(name, 'object[]'))
          .map((name) => `this.${name}.length`),
      ]);
    }
  } else if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) {
    put(0, [TWINS[text]]);
    put(
      2,
      valuesAt(node, names).filter((name) => names.holds(name, 'boolean')),
    );
  } else if (node.kind === ts.SyntaxKind.ThisKeyword) {
    // A cell may use itself where it means another.
    const isUsed =
      !ts.isPropertyAccessExpression(node.parent) ||
      [node.parent.name.text, `${node.parent.name.text}()`].some((name) => names.holds(name, 'boolean'));
    if (isUsed && ts.findAncestor(node, ts.isClassLike)?.name?.text === names.cellClass) {
      put(1, otherCellsAt(node, names));
    }
  } else if (isName(node)) {
    put(
      1,
      valuesAt(node, names).filter((other) => names.areAlike(text, other)),
    );
    if (names.holds(text, 'boolean') && !isAssigned(node)) put(1, [`!${text}`]);
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    if (ts.isPropertyAccessExpression(node) && !isCalled && names.holds(text, 'function')) {
      put(0, [`${text}()`]);
    }
  } else if (ts.isPropertyAccessExpression(node)) {
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    const own = node.expression.kind === ts.SyntaxKind.ThisKeyword;
    const methods = own ? names.methodsOf(ts.findAncestor(node, ts.isClassLike)) : names.cellMethods;
    const isKnown = names.holds(node.name.text, 'function');
    if (!isCalled && isKnown && !isAssigned(node)) put(0, [`${text}()`]);
    if (isCalled && (isKnown || !(node.name.text in Array.prototype || node.name.text in Math))) {
      put(
        1,
        methods
          .filter(
            ({ parameters }) => parameters.length === (node.parent as ts.CallExpression).arguments.length,
          )
          .map(({ name }) => name.getText()),
        node.name,
      );
    }
    if (!isCalled && !own && node.name.text !== 'length') {
      put(
        1,
        names.fieldsAt(node).filter((other) => names.areAlike(node.name.text, other)),
        node.name,
      );
    }
    put(0, [Object.hasOwn(TWINS, node.name.text) && TWINS[node.name.text]], node.name);
    if (node.name.text === 'length') {
      put(1, [text.replace(/\[\w+\]\.length$/, '.length'), text.replace(/\.length$/, '[0].length')]);
    }
  } else if (ts.isElementAccessExpression(node)) {
    const { expression: outer, argumentExpression: index } = node;
    if (ts.isElementAccessExpression(outer)) {
      put(0, [`${outer.expression.getText()}[${index.getText()}][${outer.argumentExpression.getText()}]`]);
    }
    if (ts.isIdentifier(index)) put(2, [`${index.text} - 1`, `${index.text} + 1`], index);
  } else if (ts.isCallOrNewExpression(node)) {
    const [first, second] = node.arguments ?? [];
    // An array of the right length, with nothing in it.
    if (/^(new )?Array\([^()]+\)(\.fill\((null|undefined)\))?$/.test(text)) {
      put(
        1,
        [names.newCell, '[]'].map((item) => `Array.from(${text}, () => ${item})`),
      );
    }
    if (second) {
      edits.push({
        node,
        rarity: 1,
        changes: [replacing(first, second.getText()), replacing(second, first.getText())],
      });
    }
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const [array, method] = [node.expression.expression.getText(), node.expression.name.text];
      // `fill` puts one object in every place, and `map` and `forEach` pass over the holes of a new array.
      if (method === 'fill' && first) put(0, [`Array.from(${array}, () => ${first.getText()})`]);
      if (/^(map|forEach)$/.test(method) && /Array\([^()]*\)$/.test(array)) {
        put(0, [`Array.from(${array})`], node.expression.expression);
      }
      if (first && /^(forEach|map|filter)$/.test(method) && /^this\.#?\w+$/.test(first.getText())) {
        put(0, [`${first.getText()}.bind(this)`], first);
      }
      // A negative index counts from the end.
      if (method === 'slice' && first) put(1, [`Math.max(0, ${first.getText()})`], first);
      if (method === 'concat' && ts.isExpressionStatement(node.parent)) {
        put(0, ['push'], node.expression.name);
      }
      if (names.holds(`${method}()`, 'boolean')) put(1, [`!${text}`]);
    }
  } else if (
    ts.isArrayLiteralExpression(node) &&
    node.elements.length === 2 &&
    ts.isArrayLiteralExpression(node.parent)
  ) {
    // In a table of directions, one that stands twice has taken the place of another.
    const written = node.parent.elements.map((each) => each.getText());
    const directions = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => `[${down}, ${right}]`));
    if (written.indexOf(text) < node.parent.elements.indexOf(node)) {
      put(
        0,
        directions.filter((each) => !written.includes(each)),
      );
    }
  }
  const isBound =
    (ts.isCallOrNewExpression(node.parent) && node.parent.expression !== node) ||
    ((ts.isVariableDeclaration(node.parent) || ts.isPropertyAssignment(node.parent)) &&
      node.parent.initializer === node);
  if (isBound && (text.endsWith('.length') || names.holds(text, 'number'))) {
    put(1, [`${text} - 1`, `${text} + 1`]);
  }
  if (ts.isForInStatement(node)) {
    const [variable, over] = [node.initializer.getText(), node.expression.getText()];
    for (const values of [over, `${over}.keys()`]) {
      edits.push({
        node,
        rarity: 0,
        changes: [
          { start: node.getStart(), end: node.expression.end, text: `for (${variable} of ${values}` },
        ],
      });
    }
  }
  if (ts.isArrowFunction(node) && ts.isBlock(node.body) && !descendants(node).some(ts.isReturnStatement)) {
    const last = node.body.statements.at(-1);
    if (last && ts.isExpressionStatement(last)) put(0, [`return ${last.getText()}`], last);
  }
  return edits;
}

/**
 * Whether it is the counter in the test or the step of a loop like `for (let i = 0; i < n; i++)`, or that step.
 * Any edit there makes the loop endless, and such edits are by far the slowest to try.
 */
function drivesPlainLoop(node: ts.Node): boolean {
  const loop = node.parent.parent && [node.parent, node.parent.parent].find(ts.isForStatement);
  const { initializer, condition, incrementor } = loop ?? {};
  if (!condition || !ts.isBinaryExpression(condition) || !incrementor) return false;
  const counter = condition.left.getText();
  const isPlain =
    initializer?.getText().startsWith(`let ${counter} =`) &&
    condition.operatorToken.getText().startsWith('<') &&
    [`${counter}++`, `++${counter}`].includes(incrementor.getText());
  return (
    Boolean(isPlain) && [condition.left, incrementor].some((each) => each === node || each === node.parent)
  );
}

/** A use of a variable, or of a field of `this`. */
function isName(node: ts.Node): boolean {
  const isCalled = ts.isCallOrNewExpression(node.parent) && node.parent.expression === node;
  if (ts.isPropertyAccessExpression(node)) {
    return node.expression.kind === ts.SyntaxKind.ThisKeyword && !isCalled;
  }
  return (
    ts.isIdentifier(node) &&
    !isCalled &&
    (node.parent as ts.NamedDeclaration).name !== node &&
    !/^([A-Z][a-z]|console$|exports$|undefined$)/.test(node.text)
  );
}

/** The other cells that can be named at a node: a parameter, or the one that a loop has come to. */
function otherCellsAt(node: ts.Node, names: Names): string[] {
  const counter = /^let (\w+)/.exec(
    ts.findAncestor(node, ts.isForStatement)?.initializer?.getText() ?? '',
  )?.[1];
  return valuesAt(node, names).flatMap((name) =>
    names.holds(name, 'object')
      ? name
      : counter && names.holds(name, 'object[]')
        ? `${name}[${counter}]`
        : [],
  );
}

export function valuesAt(node: ts.Node, names: Names): string[] {
  return [...names.inScope(node), ...names.fieldsAt(node).map((name) => `this.${name}`)];
}
