import ts from 'typescript';
import { bare, isJavaScript, stemOf } from '../../files/names';
import type {
  ClassOutline,
  Declaration,
  FieldOutline,
  FunctionOutline,
  MethodOutline,
  Outline,
  Place,
  Span,
  ValueKind,
} from './places';
import { descendants, isAssigned, nameOfFunction } from './syntax';

export function outlineOf(files: readonly ts.SourceFile[], checker: ts.TypeChecker): Outline {
  const nodes = files.flatMap(descendants);
  const topLevel = files.flatMap((file) => file.statements.filter(ts.isVariableStatement));
  const reassigned = reassignedNames(nodes, checker);
  return {
    classes: nodes.filter(ts.isClassLike).map((node) => classOutline(node, checker, reassigned)),
    variables: topLevel.flatMap(({ declarationList }) =>
      declarationList.declarations.map(({ name }) => named(name)),
    ),
    functions: files.flatMap(functionsIn),
  };
}

/** The methods of a file's classes, and its top-level functions. It needs no types. */
export function functionsIn(file: ts.SourceFile): FunctionOutline[] {
  const outline = (node: ts.Node, name: string, owner?: string): FunctionOutline => {
    const { body } = descendants(node).find(ts.isFunctionLike) as ts.FunctionLikeDeclaration;
    const statements = body && ts.isBlock(body) ? body.statements : undefined;
    const isStub =
      statements &&
      statements.length <= 1 &&
      statements.every(ts.isThrowStatement) &&
      !(statements.length === 0 && needsNoBody(node));
    return {
      ...spanOf(node),
      name,
      owner,
      statementCount: statements?.length ?? 1,
      stub: isStub ? bare(statements[0]?.getText() ?? '') : undefined,
    };
  };
  return descendants(file).flatMap((node) => {
    if (ts.isClassLike(node)) {
      return node.members
        .filter(isMethod)
        .map((each) => outline(each, each.name?.getText() ?? 'constructor', nameOfClass(node)));
    }
    const isExported =
      ts.isMethodDeclaration(node) &&
      ts.isObjectLiteralExpression(node.parent) &&
      !ts.findAncestor(node.parent, ts.isFunctionLike);
    const name = isExported ? node.name.getText() : nameOfFunction(node);
    return name === undefined ? [] : [outline(node, name)];
  });
}

function nameOfClass(node: ts.ClassLikeDeclaration): string {
  const variable = ts.isVariableDeclaration(node.parent) ? node.parent.name.getText() : undefined;
  return node.name?.text ?? variable ?? stemOf(spanOf(node).file);
}

export function placeAt(file: ts.SourceFile, position: number): Place {
  return { file: file.fileName.slice(1), line: file.getLineAndCharacterOfPosition(position).line + 1 };
}

export function spanOf(node: ts.Node): Span {
  const file = node.getSourceFile();
  return { ...placeAt(file, node.getStart()), lastLine: placeAt(file, node.end).line };
}

function named(name: ts.Node): Declaration {
  return { name: name.getText(), ...placeAt(name.getSourceFile(), name.getStart()) };
}

/** The properties that are assigned outside constructors, and outside methods that are handed objects. */
function reassignedNames(nodes: readonly ts.Node[], checker: ts.TypeChecker): Set<string> {
  const takesObject = ({ parameters }: ts.SignatureDeclaration): boolean =>
    parameters.some(
      (each) => (checker.getTypeAtLocation(each).getNonNullableType().flags & ts.TypeFlags.Object) !== 0,
    );
  const assigned = nodes.filter(ts.isPropertyAccessExpression).filter((access) => {
    const member = isAssigned(access) && ts.findAncestor(access, ts.isClassElement);
    if (!member || ts.isConstructorDeclaration(member)) return false;
    return (
      access.expression.kind !== ts.SyntaxKind.ThisKeyword ||
      !ts.isMethodDeclaration(member) ||
      !takesObject(member)
    );
  });
  return new Set(assigned.map(({ name }) => name.text));
}

function classOutline(
  node: ts.ClassLikeDeclaration,
  checker: ts.TypeChecker,
  reassigned: Set<string>,
): ClassOutline {
  return {
    ...spanOf(node),
    name: nameOfClass(node),
    fields: lineage(node, checker).flatMap((each) => fieldsOf(each, checker, reassigned)),
    methods: node.members.filter(isMethod).map((member) => ({
      ...spanOf(member),
      name: member.name?.getText() ?? 'constructor',
      ...signatureOf(member, checker),
    })),
  };
}

function isMethod(member: ts.ClassElement): boolean {
  if (ts.isPropertyDeclaration(member)) return ts.isFunctionLike(member.initializer);
  return (
    (ts.isMethodDeclaration(member) || ts.isConstructorDeclaration(member) || ts.isAccessor(member)) &&
    member.body !== undefined
  );
}

function signatureOf(
  member: ts.ClassElement,
  checker: ts.TypeChecker,
): Pick<MethodOutline, 'kind' | 'isPublic' | 'takes' | 'gives'> {
  const declaration = (
    ts.isPropertyDeclaration(member) ? member.initializer : member
  ) as ts.SignatureDeclaration;
  const returned = checker.getSignatureFromDeclaration(declaration)?.getReturnType();
  const hidden = ts.ModifierFlags.Private | ts.ModifierFlags.Static;
  return {
    kind: ts.isGetAccessor(member) ? 'getter' : ts.isSetAccessor(member) ? 'setter' : 'method',
    isPublic: (ts.getCombinedModifierFlags(member) & hidden) === 0 && !member.name?.getText().startsWith('#'),
    takes: declaration.parameters.map((each) => {
      const kind = valueKindOf(checker.getTypeAtLocation(each), checker);
      return each.dotDotDotToken && kind === 'objects' ? 'rest' : kind;
    }),
    gives: returned ? valueKindOf(returned, checker) : 'nothing',
  };
}

function valueKindOf(given: ts.Type, checker: ts.TypeChecker): ValueKind {
  const type = given.getNonNullableType();
  if (type.flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never)) return 'nothing';
  if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean';
  if (type.flags & ts.TypeFlags.NumberLike) return 'number';
  if (checker.isArrayLikeType(type) && !(type.flags & ts.TypeFlags.Any)) {
    return type.getNumberIndexType()?.getNonNullableType().isClassOrInterface() ? 'objects' : 'other';
  }
  return type.isClassOrInterface() ? 'object' : 'other';
}

/** A class, and those of the student's that it extends. */
function lineage(node: ts.ClassLikeDeclaration, checker: ts.TypeChecker): ts.ClassLikeDeclaration[] {
  const classes = new Set([node]);
  for (const each of classes) {
    const bases = checker.getTypeAtLocation(each).getBaseTypes() ?? [];
    const declarations = bases.flatMap((base) => base.getSymbol()?.declarations ?? []);
    for (const base of declarations.filter(ts.isClassLike)) classes.add(base);
  }
  return [...classes];
}

function fieldsOf(
  node: ts.ClassLikeDeclaration,
  checker: ts.TypeChecker,
  reassigned: Set<string>,
): FieldOutline[] {
  const parameters = node.members.filter(ts.isConstructorDeclaration).flatMap((each) => each.parameters);
  const fields = [
    ...node.members.filter(ts.isPropertyDeclaration),
    ...parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, parameter.parent)),
    ...(isJavaScript(node.getSourceFile().fileName) ? undeclaredFields(node) : []),
  ];
  const counted = new Set(
    node
      .getText()
      .replace(/\s/g, '')
      .match(/(?<=\.)#?[\w$]+(?=\+[+=])/g),
  );
  return fields.map((field) => {
    const has = (flag: ts.ModifierFlags): boolean => (ts.getCombinedModifierFlags(field) & flag) !== 0;
    const isPrivate = has(ts.ModifierFlags.Private) || ts.isPrivateIdentifier(field.name);
    return {
      ...named(field.name),
      access: isPrivate ? 'private' : has(ts.ModifierFlags.Protected) ? 'protected' : 'public',
      isReassigned: reassigned.has(field.name.getText()),
      isCounter: counted.has(field.name.getText()),
      isStatic: has(ts.ModifierFlags.Static),
      holds: kindOf(checker.getTypeAtLocation(field).getNonNullableType(), checker),
    };
  });
}

/** In JavaScript, assigning to a property of `this` is enough to make a field. */
function undeclaredFields(node: ts.ClassLikeDeclaration): ts.PropertyAccessExpression[] {
  const seen = new Set(node.members.map(({ name }) => name?.getText()));
  return descendants(node)
    .filter(ts.isPropertyAccessExpression)
    .filter((each) => each.expression.kind === ts.SyntaxKind.ThisKeyword && isAssigned(each))
    .filter(({ name }) => !seen.has(name.text) && seen.add(name.text));
}

function kindOf(type: ts.Type, checker: ts.TypeChecker): FieldOutline['holds'] {
  if (type.flags & ts.TypeFlags.BooleanLike || type.getSymbol()?.name === 'Boolean') return 'boolean';
  if (type.getCallSignatures().length > 0) return 'function';
  return checker.isArrayType(type) || checker.isTupleType(type) ? 'array' : 'other';
}

/** A constructor may do all its work through its parameters, or leave it to the fields' first values. */
function needsNoBody(node: ts.Node): boolean {
  if (!ts.isConstructorDeclaration(node)) return false;
  return (
    node.parameters.some(({ modifiers }) => modifiers) ||
    node.parent.members.some((each) => ts.isPropertyDeclaration(each) && each.initializer)
  );
}
