import ts from 'typescript';
import { groupBy } from '../../../group';
import { once } from '../../../once';
import { type Script, syntaxOf } from '../../compile/script';
import { descendants, isAssigned, scopeOf } from '../../compile/syntax';

export interface Method {
  readonly name: ts.Node;
  readonly parameters: readonly ts.ParameterDeclaration[];
}

/** What the whole program declares, from which edits take their names. */
export class Names {
  readonly functions: readonly ts.FunctionDeclaration[];
  private readonly classes: readonly { file: string; node: ts.ClassLikeDeclaration }[];
  private readonly uses: ReadonlyMap<string, readonly ts.PropertyAccessExpression[]>;
  private readonly members: ReadonlyMap<string, readonly RegExpMatchArray[]>;
  private readonly scopeOf = once(scopeOf);
  private readonly fieldsOf = once((owner: ts.ClassLikeDeclaration): string[] => {
    const declared = owner.members.filter(
      (each) =>
        ts.isGetAccessor(each) || (ts.isPropertyDeclaration(each) && !ts.isFunctionLike(each.initializer)),
    );
    const assigned = descendants(owner)
      .filter(ts.isPropertyAccessExpression)
      .filter((each) => each.expression.kind === ts.SyntaxKind.ThisKeyword && isAssigned(each));
    return [...new Set([...declared, ...assigned].map(({ name }) => name?.getText() ?? ''))];
  });

  /**
   * @param kinds For each name, what it holds, by the compiler's types.
   * @param askedFor The members that the starter has, which are called from outside.
   */
  constructor(
    scripts: readonly Script[],
    private readonly kinds: ReadonlyMap<string, ReadonlySet<string>>,
    readonly askedFor: readonly string[] = [],
  ) {
    const nodes = scripts.flatMap((script) =>
      descendants(syntaxOf(script)).map((node) => ({ file: script.file, node })),
    );
    this.classes = nodes.flatMap(({ file, node }) => (ts.isClassLike(node) ? [{ file, node }] : []));
    this.functions = nodes.map(({ node }) => node).filter(ts.isFunctionDeclaration);
    const members = scripts.flatMap(({ javaScript }) => [
      ...javaScript.matchAll(/\b(\w+)(?:\.|\[")(?=(\w+)\b(?!\())/g),
    ]);
    this.members = groupBy(members, ([, holder]) => [holder]);
    this.uses = groupBy(nodes.map(({ node }) => node).filter(ts.isPropertyAccessExpression), ({ name }) => [
      name.text,
    ]);
  }

  /** The parameters and variables that can be used at a node, the nearest first. */
  inScope(node: ts.Node): string[] {
    const names: string[] = [];
    for (let each = node.parent; !ts.isSourceFile(each); each = each.parent) {
      names.push(...this.scopeOf(each));
    }
    return [...new Set(names)];
  }

  fieldsAt(node: ts.Node): string[] {
    const owner = ts.findAncestor(node, ts.isClassLike);
    return owner ? this.fieldsOf(owner) : [];
  }

  /** The variables and the fields that can be used at a node, as they are written there. */
  valuesAt(node: ts.Node): string[] {
    return [...this.inScope(node), ...this.fieldsAt(node).map((name) => `this.${name}`)];
  }

  /** Those of the class that a node is in. Arrow functions in fields are among them. */
  methodsAt(node: ts.Node): Method[] {
    return methodsOf(ts.findAncestor(node, ts.isClassLike));
  }

  methodsElsewhere(node: ts.Node): Method[] {
    return this.classesElsewhere(node).flatMap((each) => methodsOf(each.node));
  }

  /** For each other class that needs little to be made, an expression that makes an object, whether or not it is imported. */
  newObjects(node: ts.Node): string[] {
    return this.classesElsewhere(node)
      .filter(
        (each) =>
          each.node.name &&
          (each.node.members.find(ts.isConstructorDeclaration)?.parameters.length ?? 0) <= 1,
      )
      .map(({ file, node: made }) => `new (require("./${file}").${made.name?.text})(false)`);
  }

  /** The fields that are read from a variable of this name anywhere, or all the members of such an enum. */
  membersOf(holder: ts.Expression): string[] {
    const name = holder.getText().replace(/.*\.#?/s, '');
    return name === 'exports' ? [] : (this.members.get(name) ?? []).map(([, , member]) => member);
  }

  timesUsed(name: string): number {
    return this.uses.get(name)?.length ?? 0;
  }

  timesAssigned(name: string): number {
    return this.uses.get(name)?.filter(isAssigned).length ?? 0;
  }

  /** @param kind Such as `number`, or `object[][]` for a table of objects. */
  holds(name: string, kind: string): boolean {
    return this.kinds.get(name.replace('this.', ''))?.has(kind) ?? false;
  }

  holdsArray(name: string): boolean {
    return [...(this.kinds.get(name.replace('this.', '')) ?? [])].some((kind) => kind.endsWith('[]'));
  }

  /** A name whose type the compiler does not know is like any other. */
  areAlike(one: string, other: string): boolean {
    const kinds = this.kinds.get(one.replace('this.', ''));
    return (
      !kinds ||
      kinds.has('unknown') ||
      this.holds(other, 'unknown') ||
      [...kinds].some((kind) => this.holds(other, kind))
    );
  }

  private classesElsewhere(node: ts.Node): Names['classes'] {
    const own = ts.findAncestor(node, ts.isClassLike);
    return this.classes.filter((each) => each.node !== own);
  }
}

function methodsOf(owner: ts.ClassLikeDeclaration | undefined): Method[] {
  return (owner?.members ?? []).flatMap((member) => {
    const declaration = ts.isPropertyDeclaration(member)
      ? member.initializer
      : ts.isMethodDeclaration(member)
        ? member
        : undefined;
    return ts.isFunctionLike(declaration)
      ? [{ name: member.name as ts.Node, parameters: declaration.parameters }]
      : [];
  });
}
