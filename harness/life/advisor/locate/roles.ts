// Tells by the types what a statement does in the game, whatever the student has called things.
import ts from 'typescript';
import { stemOf } from '../../../files/names';
import type { Compilation } from '../../../judge/compile/compile';
import { isWithin } from '../../../judge/compile/places';
import type { Statement } from '../../../judge/compile/statements';
import { isAssigned, referencesIn } from '../../../judge/compile/syntax';
import type { Subject } from '../subject';

/** A part of the game that a statement can take part in. */
export type Role = 'makes' | 'links' | 'counts' | 'decides' | 'changes' | 'commands' | 'shares';

export interface WithRoles {
  readonly statement: Statement;
  readonly inCell: boolean;
  /** The part of it that gives a cell a neighbour. */
  readonly link?: ts.Node;
  /** For each role: 0 if it does that itself, and more the further it is from a statement that does. */
  readonly roles: Partial<Record<Role, number>>;
}

const FURTHEST = 4;
/** A statement that only calls a method of its own object, and so is there for what that changes. */
export const OWN_CALL = /^this\.#?\w+\(\)\W*$/;

/** Finds each statement's roles, and spreads them to the loops, conditions and declarations that it depends on. */
export function withRoles({ statements, checker }: Compilation, classes: Subject['classes']): WithRoles[] {
  const finder = new RoleFinder(checker(), classes.cell);
  const all = new Map(
    statements().map((statement): [Statement, WithRoles] => {
      const owner = ts.findAncestor(statement.nodes[0], ts.isClassLike)?.name?.text;
      return [
        statement,
        {
          statement,
          roles: {},
          link: statement.nodes.find((node) => finder.handsOverCell(node)),
          inCell: owner ? owner === classes.cell : stemOf(statement.file) !== classes.board,
        },
      ];
    }),
  );
  const spread = (statement: Statement, role: Role, distance: number): void => {
    const { roles } = all.get(statement) as WithRoles;
    if (distance > FURTHEST || (roles[role] ?? Infinity) <= distance) return;
    roles[role] = distance;
    for (const other of statement.restsOn) spread(other, role, distance + 1);
  };
  for (const each of all.values()) {
    const { statement, inCell } = each;
    const { nodes, within, line } = statement;
    for (const role of finder.rolesOf(each)) {
      // The cell only keeps the neighbour that it is given. It is the board that chooses.
      spread(statement, role, role === 'links' && inCell && !/\]\[/.test(nodes[0].getText()) ? 3 : 0);
      for (const other of all.keys()) {
        // What a condition on the count leads to is part of the rule, and what calls a helper is part of its work.
        if (role === 'decides' && within && isWithin(other, within) && other.line >= line) {
          spread(other, role, 1);
        }
        if (
          (role === 'links' || role === 'makes') &&
          !inCell &&
          other.text.includes(`${within?.name}(`) &&
          other.kind !== 'empty method'
        ) {
          spread(other, role, 2);
        }
      }
    }
  }
  return [...all.values()];
}

class RoleFinder {
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly cellClass: string,
  ) {}

  rolesOf({ statement: { nodes }, inCell, link }: WithRoles): Role[] {
    const any = (test: (node: ts.Node) => boolean): boolean => nodes.some(test);
    const links = link !== undefined || (inCell && any((node) => this.storesCell(node)));
    const counts = inCell && !links && any((node) => this.isOtherCell(node) || isCounting(node));
    const decides = any((node) => this.comparesCount(node, inCell));
    const roles: Record<Role, boolean> = {
      links,
      counts,
      decides,
      makes:
        !inCell &&
        any((node) => (ts.isNewExpression(node) && this.depthOfCells(node) === 0) || this.storesRows(node)),
      changes:
        inCell &&
        !decides &&
        (OWN_CALL.test(nodes[0].getText()) ||
          any(
            (node) => ts.isPropertyAccessExpression(node) && isAssigned(node) && this.depthOfCells(node) < 0,
          )),
      commands:
        !inCell &&
        !links &&
        any(
          (node) =>
            (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) &&
            this.depthOfCells(node.expression) === 0,
        ),
      shares: any(isShared),
    };
    return (Object.keys(roles) as Role[]).filter((role) => roles[role]);
  }

  /** 0 for a cell, 1 for a collection of cells, 2 for a collection of those, and -1 for anything else. */
  private depthOfCells(node: ts.Node): number {
    let type: ts.Type | undefined = this.checker.getTypeAtLocation(node).getNonNullableType();
    for (let depth = 0; type && depth < 3; depth++) {
      const types: readonly ts.Type[] = type.isUnion() ? type.types : [type];
      if (
        types.some(
          (each) =>
            [this.cellClass, 'Cell'].includes(each.getSymbol()?.name ?? '') &&
            each.getConstructSignatures().length === 0,
        )
      ) {
        return depth;
      }
      const isGeneric: boolean = ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference) !== 0;
      type = isGeneric
        ? this.checker
            .getTypeArguments(type as ts.TypeReference)
            .at(type.getSymbol()?.name === 'Map' ? 1 : 0)
            ?.getNonNullableType()
        : undefined;
    }
    return -1;
  }

  handsOverCell(node: ts.Node): boolean {
    if (
      ts.isPropertyAccessExpression(node) &&
      isAssigned(node) &&
      node.expression.kind !== ts.SyntaxKind.ThisKeyword
    ) {
      return this.depthOfCells(node.expression) === 0 && this.depthOfCells(node) >= 0;
    }
    if (ts.isNewExpression(node)) {
      return (
        this.depthOfCells(node) === 0 && (node.arguments ?? []).some((each) => this.depthOfCells(each) > 0)
      );
    }
    if (!ts.isCallExpression(node)) return false;
    const depths = node.arguments.map((each) => this.depthOfCells(each));
    const isOnCell =
      ts.isPropertyAccessExpression(node.expression) && this.depthOfCells(node.expression.expression) === 0;
    // A helper that is given two cells joins them.
    return isOnCell ? depths.some((depth) => depth >= 0) : depths.filter((depth) => depth === 0).length > 1;
  }

  private storesCell(node: ts.Node): boolean {
    if (ts.isCallExpression(node)) {
      return (
        /\.(push|add|set|unshift)$/.test(node.expression.getText()) &&
        node.arguments.some((each) => this.depthOfCells(each) >= 0)
      );
    }
    return (
      (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) &&
      isAssigned(node) &&
      this.depthOfCells(node) >= 0
    );
  }

  private storesRows(node: ts.Node): boolean {
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      return node.expression.name.text === 'push' && this.depthOfCells(node.expression.expression) === 2;
    }
    return ts.isExpression(node) && isAssigned(node) && this.depthOfCells(node) > 0;
  }

  private isOtherCell(node: ts.Node): boolean {
    const isValue =
      ts.isPropertyAccessExpression(node) ||
      (ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node.parent)) ||
      ts.isElementAccessExpression(node);
    return isValue && !ts.isPartOfTypeNode(node) && this.depthOfCells(node) >= 0;
  }

  private comparesCount(node: ts.Node, inCell: boolean): boolean {
    if (ts.isCaseClause(node.parent)) return inCell;
    if (ts.isElementAccessExpression(node)) {
      return (
        inCell &&
        !ts.isLiteralExpression(node.argumentExpression) &&
        !isAssigned(node) &&
        (this.checker.getTypeAtLocation(node).flags &
          (ts.TypeFlags.BooleanLike | ts.TypeFlags.NumberLike)) !==
          0
      );
    }
    if (node.kind === ts.SyntaxKind.InKeyword) return inCell && ts.isBinaryExpression(node.parent);
    if (ts.isCallExpression(node)) return inCell && /\.(includes|has)$/.test(node.expression.getText());
    if (
      !ts.isBinaryExpression(node) ||
      !/^([=!]==?|[<>]=?)$/.test(node.operatorToken.getText()) ||
      ts.isForStatement(node.parent)
    ) {
      return false;
    }
    const limit = inCell ? /^([2-9]|[A-Z_]{3,}|\w+\.[A-Z_]{3,})$/ : /^[2-4]$/;
    // A test against 0 or 1 is part of the rule if its method tests the same variable against a larger number.
    const method = inCell && ts.isIdentifier(node.left) && ts.findAncestor(node, ts.isFunctionLike);
    const isCount =
      method &&
      new RegExp(`\\b${node.left.getText().replaceAll('$', '')} *[=<>]+ *[2-9]`).test(method.getText());
    return Boolean(isCount) || [node.left, node.right].some((side) => limit.test(side.getText()));
  }
}

function isCounting(node: ts.Node): boolean {
  return (
    ts.isExpression(node) && isAssigned(node) && /\+\+|--|[+-]=|= *[\w.]+ *\+/.test(node.parent.getText())
  );
}

/** A static field or a module variable that can change. */
function isShared(node: ts.Node): boolean {
  const isConstant = (name: ts.Node, flag: boolean): boolean => flag && /^[A-Z_]+$/.test(name.getText());
  if (ts.isPropertyDeclaration(node)) {
    return (
      (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static) !== 0 &&
      !isConstant(node.name, !node.getSourceFile().text.includes(`.${node.name.getText()} = `))
    );
  }
  return (
    ts.isVariableDeclaration(node) &&
    ts.isVariableStatement(node.parent.parent) &&
    ts.isSourceFile(node.parent.parent.parent) &&
    isUsedInFunction(node) &&
    !isConstant(node.name, (node.parent.flags & ts.NodeFlags.Const) !== 0) &&
    !ts.isFunctionLike(node.initializer)
  );
}

/** A variable that only a demonstration uses is no part of any board. */
function isUsedInFunction(node: ts.VariableDeclaration): boolean {
  const uses = referencesIn(node.getSourceFile()).get(node.name.getText()) ?? [];
  return uses.length === 0 || uses.some((use) => ts.findAncestor(use, ts.isFunctionLike));
}
