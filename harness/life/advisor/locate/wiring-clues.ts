// Marks out the statements of a wiring that fit the neighbours which the cells really have.
import ts from 'typescript';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import type { Statement } from '../../../judge/compile/statements';
import { enclosing, isLoop, siblingsOf } from '../../../judge/repair/edits/edit';
import { sizeName } from '../../board-words';
import type { Subject } from '../subject';
import { inSameMethod } from './looks';
import { holdsJust, onlyForMiswiredCells, type WiringFault } from './miswired';
import type { WithRoles } from './roles';

interface Clue {
  readonly weight: number;
  readonly note?: string;
  /** Set if the note helps even where an edit has proven the line. */
  readonly isTelling?: boolean;
}

const MAKES_A_CELL = /\bnew \w*Cell\(/;
const FOR_MISWIRED = `On a board of ${sizeName(FIVE_BY_FIVE)}, this runs for just the cells that get wrong neighbours.`;

const TOO_SOON =
  'This gives a cell its neighbours inside the loop that makes the cells. Do they all exist yet?';

export function wiringClues(
  subject: Subject,
  all: readonly WithRoles[],
  fault: WiringFault | undefined,
): (each: WithRoles) => Clue | undefined {
  const linking = new Set(
    all.flatMap(({ statement, roles }) => (roles.links === undefined ? [] : statement)),
  );
  const forMiswired = [...onlyForMiswiredCells(subject)].filter((each) => linking.has(each));
  const hasOnlyEarlier = fault && holdsJust(subject, (right, cell) => right.filter((each) => each < cell));
  const tooSoon = hasOnlyEarlier ? linksWhileMaking(all) : undefined;
  const isAllTwice = fault && holdsJust(subject, (right) => [...right, ...right]);
  const linkers = all.filter(({ roles, inCell }) => roles.links === 0 && !inCell);
  const areTwoWirings = isAllTwice && linkers.length === 2 && !all.some(linksBack);
  return (each) => {
    const {
      statement,
      inCell,
      roles: { links = Infinity },
    } = each;
    if (isAllTwice && linksBack(each)) {
      return { weight: 12, note: 'This links the two cells the other way round.' };
    }
    if (areTwoWirings && linkers.includes(each)) {
      return { weight: 14, note: 'This is one of two lines that give a cell neighbours.', isTelling: true };
    }
    const isLater =
      statement.within?.name === 'setState' &&
      !linkers.some((other) => inSameMethod(other.statement, statement));
    if (isLater && MAKES_A_CELL.test(statement.text)) return { weight: 14, note: 'This makes a new cell.' };
    if (statement === tooSoon) return { weight: 14, note: TOO_SOON, isTelling: true };
    if (forMiswired.includes(statement)) {
      // Of several, the last comes first, since a missing line would follow it.
      return { weight: statement === forMiswired.at(-1) ? 13 : 12, note: FOR_MISWIRED };
    }
    if (fault === 'none kept' && inCell && statement.within?.name === 'addNeighbor') return { weight: 20 };
    // Where a cell is given a whole list, it is the filling of that list that chooses.
    if (
      fault === 'wrong ones' &&
      !inCell &&
      links > 0 &&
      links < Infinity &&
      /^\w+\.push\((?!\[\]|new )/.test(statement.text)
    ) {
      return { weight: 2, note: 'Something goes into a list here.' };
    }
    // A neighbour that is made on the spot is none of the board's cells.
    return fault === 'none given' && links <= 1 && MAKES_A_CELL.test(statement.text)
      ? { weight: 8, note: 'This makes a new cell.' }
      : undefined;
  };
}

/** The last statement that gives neighbours, itself or by a helper, from inside a loop that makes cells. */
function linksWhileMaking(all: readonly WithRoles[]): Statement | undefined {
  const loops = all.flatMap(({ statement: { nodes, text } }) =>
    MAKES_A_CELL.test(text) ? enclosing(nodes[0]).filter(isLoop).slice(-1) : [],
  );
  const helpers = all.flatMap(({ statement, roles }) =>
    roles.links === 0 ? `${statement.within?.name}(` : [],
  );
  return all.findLast(
    ({ statement: { kind, text, nodes }, roles }) =>
      kind === 'action' &&
      (roles.links === 0 || helpers.some((call) => text.includes(call))) &&
      enclosing(nodes[0]).some((each) => loops.includes(each)),
  )?.statement;
}

/** Whether it links two cells the other way round: a cell that hands itself over, or the statement above it, turned round. */
function linksBack({
  statement: {
    nodes: [node],
  },
  roles,
  inCell,
}: WithRoles): boolean {
  if (roles.links === undefined || !ts.isExpressionStatement(node)) return false;
  const sortedWords = (each?: ts.Node): string => String(each?.getText().match(/\w+/g)?.sort());
  const above = siblingsOf(node)[siblingsOf(node).indexOf(node) - 1];
  return (
    (inCell && node.getText().includes('(this)')) ||
    (sortedWords(above) === sortedWords(node) &&
      !/[-+] *1\b/.test(node.getText()) &&
      above.getText() !== node.getText())
  );
}
