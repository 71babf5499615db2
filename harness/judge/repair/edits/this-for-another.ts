import ts from 'typescript';
import { counterAround, type EditKind, isCalled, replacements } from './edit';

/** An object that uses itself where it means another: a parameter, or the one that a loop has come to. */
export const thisForAnother: EditKind = (node, names) => {
  if (node.kind !== ts.SyntaxKind.ThisKeyword) return [];
  const member = ts.isPropertyAccessExpression(node.parent) ? node.parent.name.text : undefined;
  const isSimple = (name: string): boolean =>
    names.holds(name, 'boolean') ||
    names.holds(`${name}()`, 'boolean') ||
    (names.holds(name, 'function') && isCalled(node.parent));
  if (member !== undefined && !isSimple(member)) return [];
  const counter = counterAround(node);
  const others = names
    .valuesAt(node)
    .map((name) =>
      names.holds(name, 'object') ? name : counter && names.holds(name, 'object[]') && `${name}[${counter}]`,
    );
  return replacements(node, 1, others.filter(Boolean));
};
