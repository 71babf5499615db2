import ts from 'typescript';
import { syntaxOf, type Script } from '../compile/script';
import { descendants, isAssigned, scopeOf } from '../compile/syntax';
import type { TextChange } from '../compile/text-change';
import { groupBy } from '../group';

/** One small change to a script. */
export interface Edit {
  /** The node that it is about, which gives its line. */
  readonly node: ts.Node;
  readonly changes: readonly TextChange[];
  /** How unusual the mistake is that it undoes: from 0 for a wrong operator, up to 3. */
  readonly rarity: number;
  readonly kind?: 'adds' | 'hides a crash';
}

export interface Method {
  readonly name: ts.Node;
  readonly parameters: readonly ts.ParameterDeclaration[];
}

/** What the whole program declares, from which edits take their names. */
export class Names {
  private readonly nodes: readonly ts.Node[];
  private readonly uses: ReadonlyMap<string, readonly ts.PropertyAccessExpression[]>;

  /** @param kinds For each name, what it holds, by the compiler's types. */
  constructor(
    scripts: readonly Script[],
    readonly cellClass: string,
    private readonly kinds: ReadonlyMap<string, ReadonlySet<string>>,
  ) {
    this.nodes = scripts.map(syntaxOf).flatMap(descendants);
    this.uses = groupBy(this.nodes.filter(ts.isPropertyAccessExpression), ({ name }) => [name.text]);
  }

  /** The parameters and variables that can be used at a node, the nearest first. */
  inScope(node: ts.Node): string[] {
    const names: string[] = [];
    for (let each = node.parent; !ts.isSourceFile(each); each = each.parent) names.push(...scopeOf(each));
    return [...new Set(names)];
  }

  fieldsAt(node: ts.Node): string[] {
    const owner = ts.findAncestor(node, ts.isClassLike);
    const own = (owner ? descendants(owner) : []).filter(
      (each) =>
        ts.isGetAccessor(each) || (ts.isPropertyDeclaration(each) && !ts.isFunctionLike(each.initializer)),
    );
    return own.map((each) => (each as ts.PropertyDeclaration).name.getText());
  }

  /** Arrow functions in fields are among them. */
  methodsOf(owner: ts.ClassLikeDeclaration | undefined): Method[] {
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

  /** An expression that makes a dead cell, whether or not the script imports the class. */
  get newCell(): string {
    return `new (require("./${this.cellClass}").${this.cellClass})(false)`;
  }

  get cellMethods(): Method[] {
    return this.methodsOf(
      this.nodes.filter(ts.isClassLike).find(({ name }) => name?.text === this.cellClass),
    );
  }

  get functions(): ts.FunctionDeclaration[] {
    return this.nodes.filter(ts.isFunctionDeclaration);
  }

  timesUsed(name: string): number {
    return this.uses.get(name)?.length ?? 0;
  }

  timesAssigned(name: string): number {
    return this.uses.get(name)?.filter(isAssigned).length ?? 0;
  }

  /** @param kind Such as `number`, or `object[][]` for a grid of cells. */
  holds(name: string, kind: string): boolean {
    return this.kinds.get(name.replace('this.', ''))?.has(kind) ?? false;
  }

  /** A name that the compiler does not know is like any other. */
  areAlike(one: string, other: string): boolean {
    const kinds = this.kinds.get(one.replace('this.', ''));
    return !kinds || [...kinds].some((kind) => this.holds(other, kind));
  }
}
