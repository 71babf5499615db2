// Finds what a test file uses that the sandbox does not have, so that it is refused by name before any test runs.
import ts from 'typescript';
import { specifiersIn } from '../../files/imports';
import { descendants } from './syntax';
import { isOurLibrary, LIBRARIES, libraryName } from './test-libraries';

/** What Node has as a global, and the sandbox has not. */
const MISSING_GLOBALS = new Set(
  `Buffer fetch Request Response Headers FormData URL URLSearchParams TextEncoder TextDecoder AbortController AbortSignal
  Intl eval WebAssembly atob btoa crypto Blob File Event EventTarget CustomEvent MessageChannel BroadcastChannel DOMException
  ReadableStream WritableStream TransformStream WebSocket navigator Atomics __dirname __filename`.split(
    /\s+/,
  ),
);
/** Of these, the sandbox has just some members. */
const MEMBERS: Readonly<Record<string, readonly string[]>> = {
  process: ['stdout', 'stderr', 'env', 'argv', 'nextTick', 'hrtime', 'uptime', 'exit'],
  performance: ['now', 'mark', 'measure'],
  util: ['format', 'inspect', 'isDeepStrictEqual', 'types', 'promisify', 'inherits', 'default'],
  require: [],
};
const FROM_JEST: Readonly<Record<string, string>> = {
  test: 'it',
  beforeAll: 'before',
  afterAll: 'after',
  jest: 'a function of your own',
};

export interface Unavailable {
  readonly position: number;
  readonly message: string;
}

export function firstUnavailable(file: ts.SourceFile): Unavailable | undefined {
  const nodes = descendants(file);
  const declared = new Set(nodes.flatMap((node) => (declares(node) ? [node.name.getText()] : [])));
  const isGlobal = (node: ts.Node): node is ts.Identifier =>
    ts.isIdentifier(node) && !declared.has(node.text) && isValueUse(node);
  const lacks = (owner: string, member: string): boolean =>
    Object.hasOwn(MEMBERS, owner) && !MEMBERS[owner].includes(member);
  const specifiers = new Set<ts.Node>(specifiersIn(file));
  const fromUtil = nodes
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => /^.(node:)?util.$/.test(moduleSpecifier.getText()));
  const utilParts = fromUtil.flatMap(descendants);
  const utilNames = utilParts.flatMap(
    (node) => ((ts.isImportClause(node) || ts.isNamespaceImport(node)) && node.name?.text) || [],
  );

  const problemAt = (node: ts.Node): string | undefined => {
    if (specifiers.has(node)) return problemWithImport(node as ts.StringLiteralLike);
    if (
      ts.isImportSpecifier(node) &&
      utilParts.includes(node) &&
      lacks('util', (node.propertyName ?? node.name).text)
    ) {
      return notThere(`util.${(node.propertyName ?? node.name).text}`);
    }
    if (ts.isPropertyAccessExpression(node)) {
      const owner = utilNames.includes(node.expression.getText())
        ? 'util'
        : isGlobal(node.expression)
          ? node.expression.text
          : '';
      return lacks(owner, node.name.text) ? notThere(`${owner}.${node.name.text}`) : undefined;
    }
    if (!isGlobal(node)) return undefined;
    if (Object.hasOwn(FROM_JEST, node.text)) {
      return `"${node.text}" is Jest's, and these tests are run by mocha. Use ${FROM_JEST[node.text]} in its place.`;
    }
    return MISSING_GLOBALS.has(node.text) ? notThere(node.text) : undefined;
  };
  for (const node of nodes) {
    const message = problemAt(node);
    if (message) return { position: node.getStart(), message };
  }
  return undefined;
}

function notThere(name: string): string {
  return `${name} cannot be used, since the sandbox that runs the tests does not have it.`;
}

function problemWithImport({ text, parent }: ts.StringLiteralLike): string | undefined {
  const isForTypes =
    ts.isImportDeclaration(parent) && parent.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword;
  if (text.startsWith('.') || isForTypes || isOurLibrary(text) || LIBRARIES.includes(libraryName(text))) {
    return undefined;
  }
  const instead = /^(node:test|vitest|@jest\/globals)$/.test(text)
    ? " Delete that import: mocha's describe and it are there already."
    : '';
  return `'${text}' cannot be imported. Tests may import mocha, chai, fast-check, assert, util, and other files.${instead}`;
}

function declares(node: ts.Node): node is ts.Node & { name: ts.Node } {
  const isDeclaration =
    ts.isVariableDeclaration(node) ||
    ts.isParameter(node) ||
    ts.isBindingElement(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isFunctionExpression(node) ||
    ts.isClassLike(node) ||
    ts.isEnumDeclaration(node) ||
    ts.isImportSpecifier(node) ||
    ts.isImportClause(node) ||
    ts.isNamespaceImport(node) ||
    ts.isImportEqualsDeclaration(node);
  return isDeclaration && node.name !== undefined;
}

/** Not the name of a property, nor part of a type, nor something of which `typeof` asks whether it is there. */
function isValueUse(node: ts.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName, label } = parent as { name?: ts.Node; propertyName?: ts.Node; label?: ts.Node };
  const isName = [name, propertyName, label].includes(node) && !ts.isShorthandPropertyAssignment(parent);
  return !isName && !ts.isTypeOfExpression(parent) && !ts.isTypeNode(parent) && !ts.isQualifiedName(parent);
}
