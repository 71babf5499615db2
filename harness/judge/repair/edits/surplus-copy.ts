import ts from 'typescript';
import { type EditKind, replacements } from './edit';

const COPY = /^(?:\{ \.\.\.(.+) \}|structuredClone\(([^()]+)\)|(.+)\.(?:copy|clone)\(\))$/;

/** A copy that is used where the object itself should be. Later changes of the object do not reach it. */
export const surplusCopy: EditKind = (node) => {
  const mayBe = ts.isCallExpression(node) || ts.isObjectLiteralExpression(node);
  return mayBe ? replacements(node, 0, COPY.exec(node.getText())?.slice(1) ?? []) : [];
};
