import ts from 'typescript';
import { type EditKind, replacements } from './edit';

const COPY = /^(?:\{ \.\.\.(.+) \}|structuredClone\((.+)\)|(.+)\.(?:copy|clone)\(\))$/;

/** A copy that is handed on, where the object itself should be. Later changes of the object do not reach it. */
export const surplusCopy: EditKind = (node) => {
  const isArgument = ts.isCallExpression(node.parent) && node.parent.expression !== node;
  return isArgument ? replacements(node, 0, COPY.exec(node.getText())?.slice(1) ?? []) : [];
};
