// The oddities that come of expecting an array to do what it does not.
import ts from 'typescript';
import { groupBy } from '../../group';
import { once } from '../../once';
import { declaredBy, referencesIn, descendants, enclosingLoops, readsIn } from '../compile/syntax';
import type { Check } from './oddity';

const NEW_ARRAY = /^(\[|(new )?Array\()/;

/** A table of plain values that is only read may well have one row in every place. */
export const filledWithOne: Check = (node) => {
  const isFill = ts.isCallExpression(node) && node.expression.getText().endsWith('.fill');
  const given = isFill ? node.arguments.at(0) : undefined;
  const filling = given ? (firstValueOf(given) ?? given).getText() : '';
  const kind = NEW_ARRAY.test(filling)
    ? !/\((false|true|0)\)$/.test(filling) && 'array'
    : filling.startsWith('new ') && 'object';
  return kind && `This puts one and the same ${kind} in every place that it fills.`;
};

/** For the name of a variable of the same function: what that is declared with. */
function firstValueOf(name: ts.Node): ts.Node | undefined {
  const owner = ts.isIdentifier(name) ? ts.findAncestor(name, ts.isFunctionLike) : undefined;
  return owner && declarationsIn(owner).get(name.getText())?.[0].initializer;
}

const declarationsIn = once((owner: ts.Node) =>
  groupBy(descendants(owner).filter(ts.isVariableDeclaration), ({ name }) => [name.getText()]),
);

export const overEmptyPlaces: Check = (node) =>
  ts.isCallExpression(node) &&
  /^(new )?Array\([^(),]+\)\s*\.(map|forEach)$/.test(node.expression.getText()) &&
  'A new array has only empty places, and map and forEach skip those.';

export const storedAgain: Check = (node) => {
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
  return uses.some(isStoredInLoop) && 'A loop below stores this same array each time round.';
};

export const namedLikeField: Check = (node) => {
  if (!ts.isVariableDeclaration(node) || !NEW_ARRAY.test(node.initializer?.getText() ?? '')) return false;
  const [name, method] = [node.name.getText(), ts.findAncestor(node, ts.isClassElement)];
  return (
    method &&
    fieldsReadIn(method.parent).has(name) &&
    !fieldsReadIn(method).has(name) &&
    ts.isConstructorDeclaration(method) &&
    `This is a new variable, and not the field this.${name}.`
  );
};

const fieldsReadIn = once((node: ts.Node) => new Set(node.getText().match(/(?<=\bthis\.)\w+/g)));

export const sumWithKey: Check = (node) => {
  const [name] = ts.isForInStatement(node) ? declaredBy(node.initializer) : [];
  const isInSum = ({ parent }: ts.Node): boolean =>
    ts.isBinaryExpression(parent) && /^\w+ \+ \w+$/.test(parent.getText());
  return (
    name &&
    referencesIn(node).get(name)?.some(isInSum) &&
    `A for…in loop makes ${name} a string, so + joins it as text.`
  );
};

const GIVES_A_COPY = /^(concat|slice|toSorted|toReversed|toSpliced|toUpperCase|toLowerCase|trim)$/;

export const lostCopy: Check = (node) => {
  const { expression } =
    ts.isExpressionStatement(node) && ts.isCallExpression(node.expression) ? node.expression : {};
  const name = expression && ts.isPropertyAccessExpression(expression) ? expression.name.text : '';
  return GIVES_A_COPY.test(name) && `Nothing keeps what ${name}() gives back here.`;
};
