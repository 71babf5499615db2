import ts from 'typescript';
import { comparedAtOnce, descendants, isAssignmentInCondition } from '../../compile/syntax';
import { inserting } from '../../compile/text-change';
import { type EditKind, editOf, isBound, isBoundOfMakingLoop, replacements } from './edit';

const OPERATORS: Readonly<Record<string, readonly string[] | undefined>> = {
  '<': ['<=', '>', '>='],
  '<=': ['<', '>=', '===', '>'],
  '>': ['>=', '<', '===', '<='],
  '>=': ['>', '===', '<=', '<'],
  '===': ['!==', '>=', '<='],
  '==': ['!=', '>=', '<='],
  '!==': ['==='],
  '!=': ['=='],
  '&&': ['||'],
  '||': ['&&', '??'],
  '??': ['||'],
  '+': ['-', '*'],
  '-': ['+'],
  '*': ['+', '/'],
  '/': ['%', '*'],
  '%': ['/'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
  '*=': ['+=', '='],
};
const UNARY: Readonly<Record<string, string | undefined>> = { '++': '--', '--': '++', '-': '', '+': '-' };

/** One operator for another, as `<=` for `<`, or `=` for `===`. */
export const wrongOperator: EditKind = (node, names) => {
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.operator) as string;
    const other = UNARY[operator];
    return replacements(node, 0, [other !== undefined && node.getText().replace(operator, other)]);
  }
  if (!ts.isBinaryExpression(node)) return [];
  const [left, operator, right] = [node.left, node.operatorToken, node.right].map((each) => each.getText());
  const isSum = operator === '=' && ['number', 'string', 'unknown'].some((kind) => names.holds(left, kind));
  const isTested =
    operator === '=' &&
    (isAssignmentInCondition(node) || ts.isIfStatement(node.parent) || ts.isArrowFunction(node.parent));
  if (/^[=!]==?$/.test(operator) && ts.isExpressionStatement(node.parent)) {
    return replacements(node.operatorToken, 0, [operator.startsWith('!') ? '= !' : '=']);
  }
  const hasOrder = !/^(null|undefined|true|false|['"].*)$/.test(right);
  const others = isTested
    ? ['===', '!==']
    : isSum
      ? ['+=']
      : (OPERATORS[operator] ?? []).filter((other) => hasOrder || !/[<>]/.test(other));
  const chains = ts.isBinaryExpression(node.parent) ? [] : descendants(node).filter(beginsChain);
  const eachCompared = comparedAtOnce(node)?.map((value) => `${left} ${operator} ${value}`);
  // A bound that is one out is the commonest slip of all. But where `<= MAX` lets in too much, it is MAX that is wrong.
  const isMeant =
    isBoundOfMakingLoop(node) ||
    /(<= (\w+\.)?(MAX|MOST|UPPER)|>= (\w+\.)?(MIN|LEAST|FEWEST|LOWER))\w*$/.test(node.getText());
  const rarityOf = (other: string): number =>
    /^[<>]/.test(operator) && other[0] === operator[0] ? (isMeant ? 3 : -0.5) : 0;
  return [
    ...others.flatMap((other) => replacements(node.operatorToken, rarityOf(other), [other])),
    // `count === 2 || 3` is always true.
    ...(operator === '||' && ts.isLiteralExpression(node.right)
      ? replacements(node.right, 0, [left.replace(/(\d+|'.*'|".*")$/, () => right)])
      : []),
    // `count === (2 || 3)` compares with 2 alone.
    ...replacements(node, 0, [
      eachCompared && `(${eachCompared.join(operator[0] === '!' ? ' && ' : ' || ')})`,
    ]),
    // `2 <= count <= 3` compares a boolean with 3.
    ...(chains.length > 0
      ? [editOf(node, 0, ...chains.map(({ end, right }) => inserting(end, ` && ${right.getText()}`)))]
      : []),
    // `count > 2` lets in more than 3.
    ...replacements(node, 0.5, [
      /^[<>]$/.test(operator) &&
        /^[1-9]$/.test(right) &&
        !ts.isForStatement(node.parent) &&
        `${left} === ${Number(right) + (operator === '>' ? 1 : -1)}`,
    ]),
    ...replacements(node, 1, /^[<>]/.test(operator) && /^\d$/.test(right) ? otherCases(node) : []),
    // Unlike Python's, `in` asks for an index and not for an item.
    ...replacements(node, 0, [operator === 'in' && `${right}.includes(${left})`]),
    // In JavaScript, -1 % 5 is -1.
    ...replacements(node, 0, [operator === '%' && `(${left} + ${right}) % ${right}`]),
  ];
};

function beginsChain(node: ts.Node): node is ts.BinaryExpression {
  return isBound(node) && isBound(node.parent);
}

/** Where a range should be one number: a test for each number that the same method compares this value with. */
function otherCases(node: ts.BinaryExpression): string[] {
  const [value, method] = [node.left.getText(), ts.findAncestor(node, ts.isFunctionLike)];
  const numbers = (method && !ts.isForStatement(node.parent) ? descendants(method) : [])
    .filter(ts.isBinaryExpression)
    .filter((each) => each !== node && each.left.getText() === value && /^[2-9]$/.test(each.right.getText()))
    .map(({ right }) => right.getText());
  return [...new Set(numbers)].map((number) => `${value} === ${number}`);
}
