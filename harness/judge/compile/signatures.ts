// Derives from the starter what a user of the student's code must be able to write.
import ts from 'typescript';
import { type Assignment, starterText, studentFiles } from '../../assignment/assignment';
import { stemOf } from '../../files/names';
import { functionsIn } from './outline';
import type { FunctionOutline } from './places';

export interface Signature {
  /** The export or the member that it is about. */
  readonly name: string;
  /** For a member: its class. */
  readonly owner?: string;
  /** Completes "The assignment asks for …". */
  readonly wanted: string;
  /** Set if it asks only that the name is exported. */
  readonly isExport?: true;
}

/** A file for the compiler, each of whose first lines compiles if one signature is right. */
export interface Usages {
  readonly name: string;
  readonly text: string;
  readonly signatures: readonly Signature[];
}

export interface Starter {
  readonly assignment: Assignment;
  readonly usages: readonly Usages[];
  /** The functions that the student has still to write. */
  readonly stubs: readonly FunctionOutline[];
  /** The names of the fields that it declares as protected. */
  readonly protectedFields: readonly string[];
}

type Line = Signature & { readonly usage: string };

let last: { key: string; starter: Starter } | undefined;

export function starterOf(assignment: Assignment): Starter {
  const key = JSON.stringify([assignment.starter, assignment.provided]);
  if (last?.key !== key) {
    const files = studentFiles(assignment).map((name) =>
      ts.createSourceFile(`/${name}`, starterText(assignment, name), ts.ScriptTarget.ES2022, true),
    );
    last = {
      key,
      starter: {
        assignment,
        usages: files.map(usagesOf),
        stubs: files.flatMap(functionsIn).filter(({ stub }) => stub !== undefined),
        protectedFields: files.flatMap(({ text }) =>
          [...text.matchAll(/\bprotected +(?:readonly +)?(\w+)/g)].map(([, name]) => name),
        ),
      },
    };
  }
  return last.starter;
}

function has(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

function oneLine(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').replace(/\s*\n\s*/g, ' ');
}

function usagesOf(file: ts.SourceFile): Usages {
  const name = file.fileName.slice(1);
  const commonJs = file.statements
    .map((each) => each.getText())
    .filter((text) => /^(module\.)?exports\b/.test(text))
    .join('\n');
  const declarations = file.statements.flatMap((each): readonly ts.Node[] =>
    ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
  );
  const [lines, kept] = [[] as Line[], [] as string[]];
  for (const node of declarations) {
    const own = (node as ts.NamedDeclaration).name?.getText() ?? '';
    const isExported =
      /^\w+$/.test(own) && (has(node, ts.ModifierFlags.Export) || new RegExp(`\\b${own}\\b`).test(commonJs));
    // The signatures may use the starter's own types, and those that it imports.
    if (!isExported) {
      if (
        ts.isImportDeclaration(node) ||
        ts.isInterfaceDeclaration(node) ||
        ts.isTypeAliasDeclaration(node) ||
        ts.isEnumDeclaration(node)
      ) {
        kept.push(node.getText());
      }
      continue;
    }
    const isDefault =
      has(node, ts.ModifierFlags.Default) || new RegExp(`exports *= *${own}\\b`).test(commonJs);
    const kind = ts.isVariableDeclaration(node)
      ? 'const'
      : (/\b(class|function|interface|type|enum)\b/.exec(node.getText())?.[1] ?? '');
    if (!lines.some((line) => line.name === own && !line.owner)) {
      lines.push({
        name: own,
        isExport: true,
        usage: `import ${isDefault ? own : `{ ${own} }`} from './${stemOf(name)}';`,
        wanted: commonJs
          ? `${name} to export ${own}`
          : `"export ${isDefault ? 'default ' : ''}${kind} ${own}" in ${name}`,
      });
    }
    lines.push(
      ...(ts.isClassDeclaration(node)
        ? [...membersOf(node, own), ...baseOf(node, own)]
        : valueOf(node, own, declarations)),
    );
  }
  return {
    name: `<${name}>.ts`,
    text: [...lines.map(({ usage }) => oneLine(usage)), ...kept].join('\n'),
    signatures: lines,
  };
}

/** Where there are overloads, those are the signatures, and the one with the body is not. */
function isImplementation(node: ts.Node, siblings: readonly ts.Node[]): boolean {
  const nameOf = (each: ts.Node): string | undefined => (each as ts.NamedDeclaration).name?.getText();
  const hasBody = (each: ts.Node): boolean => (each as ts.FunctionDeclaration).body !== undefined;
  return (
    hasBody(node) &&
    siblings.some((other) => other.kind === node.kind && nameOf(other) === nameOf(node) && !hasBody(other))
  );
}

function typeParametersOf({
  typeParameters,
}: {
  typeParameters?: readonly ts.TypeParameterDeclaration[];
}): string {
  return typeParameters ? `<${typeParameters.map((each) => each.getText()).join(', ')}>` : '';
}

/** @returns The parameters and the result as a type has them. A type that the starter leaves out is left open. */
function signatureOf(node: ts.SignatureDeclaration): { type: string; shown: string; args: string } {
  const parameters = node.parameters.map((each, index) => ({
    name: `${each.dotDotDotToken ? '...' : ''}${ts.isIdentifier(each.name) ? each.name.text : `value${index + 1}`}`,
    mark: each.questionToken || each.initializer ? '?' : '',
    type: each.type?.getText(),
  }));
  const list = (otherwise: string): string =>
    `${typeParametersOf(node)}(${parameters.map(({ name, mark, type }) => `${name}${mark}${type ? `: ${type}` : otherwise}`).join(', ')})`;
  const result = node.type && `: ${node.type.getText()}`;
  return {
    type: list(': any') + (result ?? ': unknown'),
    shown: oneLine(list('') + (result ?? '')),
    args: parameters.map(({ name }) => name).join(),
  };
}

function valueOf(node: ts.Node, name: string, siblings: readonly ts.Node[]): Line[] {
  const declaration = ts.isVariableDeclaration(node) ? node.initializer : node;
  if (ts.isVariableDeclaration(node) && node.type) {
    return [
      {
        name,
        usage: `{ const $value: ${node.type.getText()} = ${name}; }`,
        wanted: `${name}: ${oneLine(node.type.getText())}`,
      },
    ];
  }
  if (ts.isEnumDeclaration(node)) {
    return node.members
      .map((each) => each.name.getText())
      .map((member) => ({
        name: member,
        owner: name,
        usage: `void ${name}.${member};`,
        wanted: `${member} in the enum ${name}`,
      }));
  }
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) {
    const type = ts.isInterfaceDeclaration(node)
      ? `{ ${node.members.map((each) => each.getText().replace(/[;,]$/, '')).join('; ')} }`
      : node.type.getText();
    return [{ name, usage: usageAs(type, node, name), wanted: `the type ${name} as the starter has it` }];
  }
  if (!ts.isFunctionLike(declaration) || isImplementation(node, siblings)) return [];
  const { type, shown } = signatureOf(declaration);
  return [{ name, usage: `{ const $value: { ${type} } = ${name}; }`, wanted: `a function ${name}${shown}` }];
}

/** The name of a type with its own parameters, as in `Queue<T>`. */
function instanceOf(
  { typeParameters }: { typeParameters?: readonly ts.TypeParameterDeclaration[] },
  name: string,
): string {
  return name + (typeParameters ? `<${typeParameters.map((each) => each.name.text).join()}>` : '');
}

/** A line that compiles if a class or a type of the student's can be used as `type`. */
function usageAs(
  type: string,
  node: ts.ClassDeclaration | ts.InterfaceDeclaration | ts.TypeAliasDeclaration,
  name: string,
): string {
  return `void function ${typeParametersOf(node)}($it: ${instanceOf(node, name)}) { const $value: ${type} = $it; };`;
}

function baseOf(node: ts.ClassDeclaration, name: string): Line[] {
  const base = node.heritageClauses
    ?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
    ?.types[0].getText();
  return base
    ? [{ name, usage: usageAs(base, node, name), wanted: `a class ${name} that fits the type ${base}` }]
    : [];
}

function membersOf(node: ts.ClassDeclaration, owner: string): Line[] {
  const [generic, instance] = [typeParametersOf(node), instanceOf(node, owner)];
  const isPublic = (member: ts.NamedDeclaration): boolean =>
    !has(member, ts.ModifierFlags.NonPublicAccessibilityModifier) && !member.name?.getText().startsWith('#');
  const properties = node.members
    .filter(ts.isConstructorDeclaration)
    .flatMap(({ parameters }) =>
      parameters.filter((each) => ts.isParameterPropertyDeclaration(each, each.parent)),
    );
  const isMade = !has(node, ts.ModifierFlags.Abstract);
  const lines = [...node.members, ...properties]
    .filter((member) => isPublic(member) && !isImplementation(member, node.members))
    .flatMap((member): Line[] => {
      if (ts.isConstructorDeclaration(member)) {
        const { type, shown, args } = signatureOf(member);
        const usage = `void function ${generic}${type.replace(/: unknown$/, '')} { new ${owner}(${args}); };`;
        return isMade
          ? [{ name: 'constructor', owner, usage, wanted: `constructor${shown} in ${owner}` }]
          : [];
      }
      const name = member.name?.getText();
      if (name === undefined) return [];
      const method = ts.isMethodDeclaration(member)
        ? member
        : ts.isPropertyDeclaration(member) && !member.type
          ? member.initializer
          : undefined;
      const written = (
        ts.isSetAccessor(member) ? member.parameters[0] : (member as ts.PropertyDeclaration)
      ).type?.getText();
      const { type, shown } = ts.isFunctionLike(method)
        ? signatureOf(method)
        : { type: `: ${written ?? 'unknown'}`, shown: written ? `: ${oneLine(written)}` : '' };
      const isStatic = has(member, ts.ModifierFlags.Static);
      const usage = `void function ${generic}($it: ${isStatic ? `typeof ${owner}` : instance}) { const $value: { ${name}${(member as ts.PropertyDeclaration).questionToken ? '?' : ''}${type.replace(/\bthis\b(?!:| is)/g, instance)} } = $it; ${ts.isSetAccessor(member) ? `$it.${name} = null as never;` : ''} };`;
      return [
        {
          name,
          owner,
          usage,
          wanted: `a public ${isStatic ? 'static ' : ''}${ts.isFunctionLike(method) ? 'method' : ts.isSetAccessor(member) ? 'setter' : 'property'} ${name}${shown} in ${owner}`,
        },
      ];
    });
  // A class that has members and no constructor is made with no arguments. Of an empty one, the student chooses all.
  const isPlain =
    isMade &&
    lines.length > 0 &&
    !node.members.some(ts.isConstructorDeclaration) &&
    !/\bextends\b/.test(node.heritageClauses?.[0].getText() ?? '');
  return isPlain
    ? [
        {
          name: 'constructor',
          owner,
          usage: `new ${owner}();`,
          wanted: `a ${owner} that can be made with no arguments`,
        },
        ...lines,
      ]
    : lines;
}
