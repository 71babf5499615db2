import ts from 'typescript';
import { isAssignmentInCondition } from '../../compile/outline';
import { type EditKind, replacements } from './edit';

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
  if (/^===?$/.test(operator) && ts.isExpressionStatement(node.parent))
    return replacements(node.operatorToken, 0, ['=']);
  const hasOrder = !/^(null|undefined|true|false)$/.test(right);
  const loop = ts.isForStatement(node.parent) && node.parent.condition === node ? node.parent : undefined;
  if (loop && operator.startsWith('<')) {
    // Turning such a test round leaves the loop with nothing to do, which ends any crash in it and proves nothing.
    const countsDown = /--|-=/.test(loop.incrementor?.getText() ?? '');
    // One more turn of a loop that makes objects hides any read beyond their end, so that is tried late.
    const pads =
      operator === '<' &&
      /= 0$/.test(loop.initializer?.getText() ?? '') &&
      /\bnew /.test(loop.statement.getText());
    return [
      ...replacements(node.operatorToken, pads ? 3 : 0, [operator === '<' ? '<=' : '<']),
      ...replacements(node.operatorToken, 3, countsDown ? ['>=', '>'] : []),
    ];
  }
  return [
    ...replacements(
      node.operatorToken,
      0,
      isTested
        ? ['===', '!==']
        : isSum
          ? ['+=']
          : (OPERATORS[operator] ?? []).filter((other) => hasOrder || !/[<>]/.test(other)),
    ),
    // `count === 2 || 3` is always true.
    ...(operator === '||' && ts.isLiteralExpression(node.right)
      ? replacements(node.right, 0, [left.replace(/(\d+|'.*'|".*")$/, () => right)])
      : []),
    // In JavaScript, -1 % 5 is -1.
    ...replacements(node, 0, [operator === '%' && `(${left} + ${right}) % ${right}`]),
  ];
};
