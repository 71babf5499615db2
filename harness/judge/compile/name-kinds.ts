import ts from 'typescript';
import { descendants } from './syntax';

/**
 * For each name that is declared, what it holds: `number`, `boolean`, `string`, `function` or `object`, with `[]` for each
 * level of array. Under `name()` is what a method gives.
 */
export function nameKinds(
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
): Map<string, Set<string>> {
  const kinds = new Map<string, Set<string>>();
  const note = (name: string, type: ts.Type): void => {
    const parts = type.isUnion() ? type.types : [type];
    kinds.set(name, new Set([...(kinds.get(name) ?? []), ...parts.map((each) => kindOf(each, checker, 0))]));
  };
  for (const node of files.flatMap(descendants)) {
    const isDeclaration = [
      ts.isVariableDeclaration,
      ts.isParameter,
      ts.isBindingElement,
      ts.isClassElement,
    ].some((is) => is(node));
    const { name } = node as ts.NamedDeclaration;
    if (!isDeclaration || !name || !ts.isMemberName(name)) continue;
    const type = checker.getTypeAtLocation(node).getNonNullableType();
    note(name.text, type);
    for (const signature of type.getCallSignatures()) note(`${name.text}()`, signature.getReturnType());
  }
  return kinds;
}

function kindOf(type: ts.Type, checker: ts.TypeChecker, depth: number): string {
  if (type.flags & ts.TypeFlags.Any) return 'unknown';
  if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean';
  if (type.flags & ts.TypeFlags.NumberLike) return 'number';
  if (type.flags & ts.TypeFlags.StringLike) return 'string';
  if (type.getCallSignatures().length > 0) return 'function';
  const item = checker.isArrayLikeType(type) && depth < 3 ? type.getNumberIndexType() : undefined;
  if (item) return `${kindOf(item.getNonNullableType(), checker, depth + 1)}[]`;
  return type.flags & ts.TypeFlags.Object ? 'object' : 'other';
}
