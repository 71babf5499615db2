// The oddities in which a value is worked out or stored, and then comes to nothing.
import ts from 'typescript';
import { once } from '../../once';
import {
  descendants,
  droppedResultOf,
  enclosingLoops,
  isAssigned,
  readsIn,
  referencesIn,
  scopeOf,
} from '../compile/syntax';
import type { Check, Oddity } from './oddity';

export const withoutEffect: Check = (node) => {
  if (!ts.isExpressionStatement(node) || ts.isStringLiteral(node.expression)) return false;
  const acts = (each: ts.Node): boolean =>
    (ts.isExpression(each) && isAssigned(each)) ||
    [ts.isCallOrNewExpression, ts.isAwaitExpression, ts.isYieldExpression, ts.isDeleteExpression].some((is) =>
      is(each),
    );
  if (descendants(node).some(acts)) return false;
  return ts.isArrowFunction(node.parent.parent ?? node)
    ? 'A function with braces gives nothing back unless it says return.'
    : 'This line changes nothing, and calls nothing.';
};

/** A new value for a parameter or a variable of this call, which is then never looked at. */
export const lostValue: Check = (node) => {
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
  return !isSeen && `Nothing uses what the variable ${name} gets here.`;
};

const variablesOf = once((owner: ts.Node) => new Set(descendants(owner).flatMap(scopeOf)));

/** Variables that are never read, and counts that never leave 0. */
export function idleVariables(nodes: readonly ts.Node[]): Oddity[] {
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

/** A count or a list that is set back in the very loop that adds to it. */
export const startsAfresh: Check = (node) => {
  const [, target] =
    (ts.isExpressionStatement(node) && /^([\w.#[\]]+) = (?:0|\[\]);$/.exec(node.getText())) || [];
  const loop = target && ts.isBlock(node.parent) && node.parent.parent;
  if (
    !loop ||
    !ts.isIterationStatement(loop, false) ||
    scopeOf(loop).some((counter) => target.includes(`[${counter}]`))
  ) {
    return false;
  }
  const rest = node.parent.getText().slice(node.end - node.parent.getStart());
  const [, after, ...more] = rest.split(target);
  const addsTo = more.length === 0 && /^(\+\+| \+=|\.push\(|\[\w+\] = )/.test(after ?? '');
  return (
    addsTo &&
    !/\b(for|while|forEach)\b/.test(rest) &&
    !ts.isWhileStatement(loop) &&
    `This starts ${target} afresh in every turn of its loop.`
  );
};

/** A plain value that goes into a field, straight after a condition has chosen one for it. */
export const overwritesAbove: Check = (node) => {
  const [, field] =
    (ts.isExpressionStatement(node) && /^(this\.#?\w+) = (?:true|false);$/.exec(node.getText())) || [];
  const siblings: readonly ts.Node[] = field && ts.isBlock(node.parent) ? node.parent.statements : [];
  const above = siblings[siblings.indexOf(node) - 1] as ts.Node | undefined;
  const text = above && ts.isIfStatement(above) ? above.getText() : '';
  return (
    text.includes(`${field} = `) &&
    !/\b(return|break|continue|throw)\b/.test(text) &&
    `This replaces whatever the lines above have put into ${field}.`
  );
};

export const droppedResult: Check = (node) => {
  const name = droppedResultOf(node);
  return name && `Nothing keeps what ${name}() gives back here.`;
};
