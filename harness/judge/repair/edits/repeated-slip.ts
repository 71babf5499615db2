import ts from 'typescript';
import { groupBy } from '../../../group';
import { descendants } from '../../compile/syntax';
import { replacing, type TextChange } from '../../compile/text-change';
import {
  type Edit,
  type EditKind,
  editOf,
  isBound,
  isBoundOfMakingLoop,
  isParameter,
  replacements,
} from './edit';

const OTHER: Readonly<Record<string, string | undefined>> = {
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '&&': '||',
  '||': '&&',
};

/**
 * One slip in several places: in both indexes of a table, in each part of a condition, as in `row > 0 && col > 0`, or wherever a function
 * has the same form with other names, as in two loops that both start at 1.
 */
export const repeatedSlip: EditKind = (node) => {
  if (isJoining(node) && !isJoining(node.parent)) {
    const operatorOf = ({ operatorToken }: ts.BinaryExpression): string => operatorToken.getText();
    const parts = descendants(node);
    return [...alike(parts.filter(isBound), operatorOf), ...alike(parts.filter(isJoining), operatorOf)].map(
      (all) => otherOperator(isJoining(all[0]) ? 1 : 0, all),
    );
  }
  if (ts.isElementAccessExpression(node) && /\[\w+ ([-+]) 1\]\[\w+ \1 1\]$/.test(node.getText())) {
    return replacements(node, 0.5, [node.getText().replace(/ [-+] 1\]/g, ']')]);
  }
  // A table with a border around it is two longer each way, or is reached with an offset elsewhere.
  if (ts.isElementAccessExpression(node) && /\[\w+\]\[\w+\]$/.test(node.getText())) {
    const [{ text }, table] = [node.getSourceFile(), node.getText().replace(/\[\w+\]\[\w+\]$/, '')];
    const hasBorder = text.split(table).some((after) => /^\[\w+ \+ 1\]\[\w+ \+ 1\]\./.test(after));
    const mayLackIt = hasBorder || (isParameter(node.argumentExpression) && /\w \+ 2\b/.test(text));
    return replacements(node, 1, [mayLackIt && node.getText().replace(/\](\[\w+)\]$/, ' + 1]$1 + 1]')]);
  }
  if (!ts.isFunctionLike(node) || ts.findAncestor(node.parent, ts.isFunctionLike)) return [];
  const nodes = descendants(node);
  const formOf = (each: ts.Node): string => each.getText().replace(/[a-z_$#]([\w.#$]|\[\w+\])*/gi, 'x');
  const starts = nodes.filter(
    (each): each is ts.VariableDeclaration =>
      ts.isVariableDeclaration(each) &&
      ts.isForStatement(each.parent.parent) &&
      each.initializer?.getText() === '1',
  );
  // Each of these loops leaves out both of its ends.
  const innerOnly = starts.filter((each) => / - 1$/.test(testOf(each)?.getText() ?? ''));
  const ranges = nodes
    .filter(ts.isCallExpression)
    .filter((call) => /^\w+\((-1, 1|(\w+) - 1, \2 \+ 1)\)$/.test(call.getText()));
  return [
    ...alike(nodes.filter(isBound), formOf)
      .filter((all) => !all.some(isBoundOfMakingLoop))
      // The usual test of a loop is in every function, and is seldom wrong.
      .map((all) => otherOperator(formOf(all[0]) === 'x < x' ? 1.5 : 0.5, all)),
    // As in Python, a range may leave out its end.
    ...alike(ranges, formOf).map((all) =>
      editOf(all[0], 0, ...all.map(({ end }) => ({ start: end - 2, end: end - 1, text: '2' }))),
    ),
    ...alike(starts, formOf).map((all) => editOf(all[0], 0.5, ...all.map(fromZero))),
    ...alike(innerOnly, formOf).map((all) => editOf(all[0], 0, ...all.flatMap(toBothEnds))),
  ];
};

function fromZero({ initializer }: ts.VariableDeclaration): TextChange {
  return replacing(initializer as ts.Node, '0');
}

function toBothEnds(counter: ts.VariableDeclaration): TextChange[] {
  const { end } = testOf(counter) as ts.Node;
  return [fromZero(counter), { start: end - ' - 1'.length, end, text: '' }];
}

function testOf({ parent }: ts.VariableDeclaration): ts.Node | undefined {
  return (parent.parent as ts.ForStatement).condition;
}

function alike<Node>(nodes: readonly Node[], keyOf: (node: Node) => string): Node[][] {
  return [...groupBy(nodes, (each) => [keyOf(each)]).values()].filter(({ length }) => length > 1);
}

function otherOperator(rarity: number, all: readonly ts.BinaryExpression[]): Edit {
  const other = OTHER[all[0].operatorToken.getText()] as string;
  return editOf(all[0], rarity, ...all.map(({ operatorToken }) => replacing(operatorToken, other)));
}

function isJoining(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && ['&&', '||'].includes(node.operatorToken.getText());
}
