// Finds code that looks wrong whatever it is meant to do. It never costs a point: it only says where to look after a failure.
import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import { LONGEST_STUDIED, type Script, syntaxOf } from '../compile/script';
import {
  descendants,
  isAssigned,
  isAssignmentInCondition,
  isReference,
  referencesIn,
  scopeOf,
} from '../compile/syntax';

export interface Oddity {
  readonly node: ts.Node;
  /** What is there, in words that do not say how to change it. */
  readonly note: string;
  /** Set for what right programs seldom have. The others are only hints. */
  readonly isSure: boolean;
  /** For a variable that is not used as its declaration suggests: its name. */
  readonly name?: string;
}

/** Each gives its note if it finds a node odd. */
type Check = (node: ts.Node) => string | false | undefined;

export const odditiesOf = once((script: Script) =>
  script.javaScript.length <= LONGEST_STUDIED ? odditiesIn(syntaxOf(script)) : [],
);

export function odditiesIn(root: ts.Node): Oddity[] {
  const nodes = descendants(root);
  const found = (checks: readonly Check[], isSure: boolean): Oddity[] =>
    nodes.flatMap((node) => {
      const note = checks.reduce<ReturnType<Check>>((first, check) => first || check(node), false);
      return note ? [{ node, note, isSure }] : [];
    });
  return [
    ...found(
      [
        loopAtOdds,
        withoutEffect,
        lostValue,
        emptyBody,
        repeatedPart,
        assigningCondition,
        filledWithOne,
        storedAgain,
      ],
      true,
    ),
    ...found([sameNameTwice, sameValueTwice, fallingThrough, pastedMethod], false),
    ...idleVariables(nodes),
  ];
}

const loopAtOdds: Check = (node) => {
  if (!ts.isForStatement(node) && !ts.isWhileStatement(node)) return false;
  const test = ts.isForStatement(node) ? node.condition : node.expression;
  const [, tested, operator, bound] = /^(\w+) ([<>]=?|===?) (.+)$/.exec(test?.getText() ?? '') ?? [];
  if (!tested) return false;
  const changes = descendants(node).filter((each) => ts.isIdentifier(each) && isAssigned(each));
  if (ts.isWhileStatement(node)) {
    const canEnd = /\b(break|return|throw)\b|\.(pop|shift|splice)\(/.test(node.getText());
    if (canEnd || !/^[\w.#]+$/.test(bound)) return false;
    if (!changes.some((each) => [tested, bound].includes(each.getText()))) {
      return `Nothing in this loop changes ${tested}.`;
    }
    const outer = enclosingLoops(node).at(0)?.getText();
    const isNeverReset =
      outer && !new RegExp(`\\b(${tested}|${bound})( =|--| -=)|\\b${bound}(\\+\\+| \\+=)`).test(outer);
    return isNeverReset && `The loop around this one never sets ${tested} back.`;
  }
  const [, counter, start] = /^(?:\w+ )?(\w+) = ([^,]+)$/.exec(node.initializer?.getText() ?? '') ?? [];
  const step = node.incrementor?.getText() ?? '';
  if (!counter || !/^\W*\w+(\+\+|--| [+-]= \d+)?$/.test(step)) return false;
  const isAtOdds =
    /\w+/.exec(step)?.[0] !== counter ||
    ![tested, bound].includes(counter) ||
    operator.startsWith('=') ||
    (start === '0' && step.includes('-') && !bound.startsWith('-')) ||
    step.includes('+') !== (operator.startsWith('<') === (tested === counter));
  if (isAtOdds) return 'The start, the test and the step of this loop do not fit each other.';
  const list = start === '0' && operator === '<=' ? /^(.+)\.length$/.exec(bound)?.[1] : undefined;
  return (
    list && node.getText().includes(`${list}[${counter}]`) && 'This loop runs on past the end of its array.'
  );
};

const withoutEffect: Check = (node) => {
  if (!ts.isExpressionStatement(node) || ts.isStringLiteral(node.expression)) return false;
  const acts = (each: ts.Node): boolean =>
    (ts.isExpression(each) && isAssigned(each)) ||
    [ts.isCallOrNewExpression, ts.isAwaitExpression, ts.isYieldExpression, ts.isDeleteExpression].some((is) =>
      is(each),
    );
  return !descendants(node).some(acts) && 'This line changes nothing, and calls nothing.';
};

/** A new value for a parameter or a variable of this call, which is then never looked at. */
const lostValue: Check = (node) => {
  const [, name] = (ts.isExpressionStatement(node) && /^([a-z]\w*) = /.exec(node.getText())) || [];
  const owner = name && ts.findAncestor(node, ts.isFunctionLike);
  if (!owner || !variablesOf(owner).has(name)) return false;
  // In a loop, a use further up comes after it too.
  const loops = enclosingLoops(node).filter(({ pos }) => pos >= owner.pos);
  const isSeen = readsIn(owner)
    .get(name)
    ?.some(
      (each) =>
        each.pos >= node.end ||
        (each.end <= node.pos && each.pos >= (loops.at(-1)?.pos ?? Infinity)) ||
        ts.findAncestor(each, ts.isFunctionLike) !== owner,
    );
  return !isSeen && `Nothing uses the value that ${name} gets here.`;
};

const variablesOf = once((owner: ts.Node) => new Set(descendants(owner).flatMap(scopeOf)));

/** By their names, the uses of variables, the last first. To be given a new value by `=` is no use. */
const readsIn = once((owner: ts.Node) => {
  const isRead = (name: ts.Identifier): boolean =>
    isReference(name) && !(isAssigned(name) && name.parent.getText().startsWith(`${name.text} = `));
  return groupBy(descendants(owner).filter(ts.isIdentifier).filter(isRead).reverse(), ({ text }) => [text]);
});

function enclosingLoops(node: ts.Node): ts.Node[] {
  const loop = ts.findAncestor(node.parent, (each) => ts.isIterationStatement(each, false));
  return loop ? [loop, ...enclosingLoops(loop)] : [];
}

/** An `if` that has an `else` may be empty on purpose. */
const emptyBody: Check = (node) => {
  const isIf = ts.isIfStatement(node) && !node.elseStatement && !ts.isIfStatement(node.parent);
  const body = isIf ? node.thenStatement : ts.isIterationStatement(node, false) && node.statement;
  const hasCallInHead = ts.isForStatement(node) && node.incrementor?.getText().includes('(');
  return (
    body &&
    !hasCallInHead &&
    (ts.isBlock(body) ? body.statements : [body]).every(ts.isEmptyStatement) &&
    `This ${isIf ? 'condition' : 'loop'} has nothing in its body.`
  );
};

/** What was pasted and then not changed: a side of a comparison, a part of a condition, a pair in a list, or a statement. */
const repeatedPart: Check = (node) => {
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const isSameKind = (each: ts.Node): each is ts.BinaryExpression =>
      ts.isBinaryExpression(each) && each.operatorToken.kind === node.operatorToken.kind;
    if (!/^([<>=!]=*|&&|\|\|)$/.test(operator) || isSameKind(node.parent)) return false;
    const parts: ts.Expression[] = [node];
    for (const part of parts) if (isSameKind(part)) parts.push(part.left, part.right);
    const texts = parts.filter((part) => !isSameKind(part)).map((part) => part.getText());
    return new Set(texts).size < texts.length && `The same thing stands on both sides of a ${operator} here.`;
  }
  const { parent } = node;
  const others =
    parent &&
    (ts.isArrayLiteralExpression(parent) ? parent.elements : ts.isBlock(parent) && parent.statements);
  if (!others || ts.isIterationStatement(node, false)) return false;
  const text = node.getText();
  return (
    (ts.isBlock(parent) ? /[-+] 1\b/.test(text) : text.split(',').length === 2) &&
    byText(others).get(text)?.[0] !== node &&
    `This ${ts.isBlock(parent) ? 'statement stands twice in its block' : 'entry stands twice in its list'}.`
  );
};

const byText = once((nodes: readonly ts.Node[]) => groupBy(nodes, (node) => [node.getText()]));

const NEW_ARRAY = /^(\[|(new )?Array\()/;

/** A table of plain values that is only read may well have one row in every place. */
const filledWithOne: Check = (node) => {
  const isFill = ts.isCallExpression(node) && node.expression.getText().endsWith('.fill');
  const filling = (isFill && node.arguments.at(0)?.getText()) || '';
  const kind = NEW_ARRAY.test(filling)
    ? !/\((false|true|0)\)$/.test(filling) && 'array'
    : filling.startsWith('new ') && 'object';
  return kind && `This puts one and the same ${kind} in every place that it fills.`;
};

const storedAgain: Check = (node) => {
  if (!ts.isVariableStatement(node) || !ts.isBlock(node.parent)) return false;
  const [{ name, initializer }] = node.declarationList.declarations;
  const owner = NEW_ARRAY.test(initializer?.getText() ?? '')
    ? ts.findAncestor(node, ts.isFunctionLike)
    : undefined;
  const uses = (owner && readsIn(owner).get(name.getText())) ?? [];
  const isStoredInLoop = (use: ts.Node): boolean => {
    const [loop] = enclosingLoops(use);
    const stores = /^[\w.#]+(\[\w+\] = \w+|\.push\(\w+\))$/;
    return (
      loop?.pos >= node.end &&
      use.end >= use.parent.end - 1 &&
      stores.test(use.parent.getText()) &&
      !loop.getText().includes(`${name.getText()} = `)
    );
  };
  return (
    uses.some(isStoredInLoop) && 'This array is made once, and the loop stores that same one each time round.'
  );
};

const assigningCondition: Check = (node) =>
  isAssignmentInCondition(node) && 'This condition assigns a value.';

/** A line that was pasted, and of which only the place that gets the value was changed. */
const sameValueTwice: Check = (node) => {
  const [value] = valueStoredBy(node);
  const first = value && ts.isBlock(node.parent) ? byValueStored(node.parent).get(value)?.[0] : undefined;
  return first && first !== node && 'This takes the same value as a line above it.';
};

const byValueStored = once(({ statements }: ts.Block) => groupBy(statements, valueStoredBy));

/** What a statement assigns, or passes on after the number of a slot, if that is a length or is looked up by an offset. */
function valueStoredBy(node: ts.Node): string[] {
  const text = ts.isExpressionStatement(node) || ts.isVariableStatement(node) ? node.getText() : '';
  const [, value = ''] = /^[\w.#[\] ]+(?: = |\(\d, )(.+);$/.exec(text) ?? [];
  return /^[\w.#[\]]+\.length$|[[(].*[-+] 1\b/.test(value) ? [value] : [];
}

const sameNameTwice: Check = (node) => {
  const [first, second] =
    ts.isElementAccessExpression(node) && ts.isElementAccessExpression(node.expression)
      ? [node.expression.argumentExpression, node.argumentExpression]
      : ts.isCallOrNewExpression(node) && !/\.(slice|substring)$/.test(node.expression.getText())
        ? (node.arguments ?? [])
        : [];
  const [name, other] = [first, second].map(
    (each) => /^([a-z]\w*)(?: [-+] \w+)?$/.exec(each?.getText() ?? '')?.[1],
  );
  return (
    name !== undefined && name === other && !/^(true|false|null)$/.test(name) && `This uses ${name} twice.`
  );
};

const fallingThrough: Check = (node) =>
  ts.isCaseClause(node) &&
  node.statements.length > 0 &&
  node !== node.parent.clauses.at(-1) &&
  !/\b(break|return|throw|continue)\b/.test(node.getText()) &&
  'This case runs on into the next.';

/** It is said of the first statement of each. Methods that only get or set a field may well be alike. */
const pastedMethod: Check = (node) => {
  const method =
    ts.isStatement(node) &&
    ts.isBlock(node.parent) &&
    node.parent.statements[0] === node &&
    node.parent.parent;
  if (
    !method ||
    !ts.isMethodDeclaration(method) ||
    !/[[(]/.test(node.getText()) ||
    ts.isThrowStatement(node)
  ) {
    return false;
  }
  const twin = (method.parent as ts.ClassLikeDeclaration).members
    ?.filter(ts.isMethodDeclaration)
    .find((other) => other !== method && other.body?.getText() === method.body?.getText());
  return twin && `This method has just the same body as ${twin.name.getText()}().`;
};

/** Variables that are never read, and counts that never leave 0. */
function idleVariables(nodes: readonly ts.Node[]): Oddity[] {
  return nodes.flatMap((node) => {
    const owner =
      (ts.isVariableDeclaration(node) || ts.isParameter(node)) &&
      ts.isIdentifier(node.name) &&
      !ts.isCatchClause(node.parent) &&
      ts.findAncestor(node, ts.isFunctionLike);
    if (!owner) return [];
    const name = node.name.getText();
    const uses = referencesIn(owner).get(name) ?? [];
    // A callback must name its first parameter to get its second.
    const isPlaceholder =
      name.startsWith('_') ||
      (ts.isParameter(node) && ts.isCallExpression(owner.parent) && node !== owner.parameters.at(-1));
    const isStuck =
      node.initializer?.getText() === '0' &&
      ts.isVariableStatement(node.parent.parent) &&
      !(node.parent.flags & ts.NodeFlags.Const) &&
      !uses.some(isAssigned);
    const note =
      uses.length === 0
        ? !isPlaceholder && `The variable ${name} is never used.`
        : isStuck && `The variable ${name} never gets another value.`;
    return note ? [{ node: ts.isParameter(node) ? owner : node, note, name, isSure: false }] : [];
  });
}
