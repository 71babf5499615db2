// Runs in the sandbox: steps a cell that has no board.
import type { Board } from '../../../spec/life/board';
import { statesAround } from '../../../spec/life/neighbourhoods';
import { PlainCell } from '../../../spec/life/student-classes';
import type { ValueKind } from '../../judge/compile/places';
import { fieldsOf } from '../../judge/inspect/contents';
import type { CellMember, CellUse } from '../calls';
import { invoke, type Player } from './player';

function use(cell: object, { name, kind }: CellMember, args: unknown[]): unknown {
  if (kind === 'method') return invoke(cell, name, ...args);
  return kind === 'getter' ? Reflect.get(cell, name) : Reflect.set(cell, name, args[0]);
}

export function makeCell(
  player: Player,
  { make, set, field, inverted }: CellUse,
  alive: boolean,
  around: object[] = [],
): object {
  const given = { boolean: (alive && !set) !== inverted[0], number: 0, objects: around } as Record<
    ValueKind,
    unknown
  >;
  const cell = new player.Cell(...make.map((kind) => given[kind]));
  if (player.isGrid) player.setAlive(cell, alive, field);
  else if (field) player.loader.setField(cell, field.name, alive ? field.alive : field.dead);
  else if (set && (alive || set.takes.length > 0)) {
    use(
      cell,
      set,
      set.takes.map(() => alive !== inverted[0]),
    );
  }
  return cell;
}

/** Whether a cell is alive after some generations as the middle of a 3 by 3 square. */
export function stepCell(player: Player, cellUse: CellUse, square: Board, generations = 1): boolean {
  const { link, step, read, around: field, hasPlainNeighbours } = cellUse;
  const around = statesAround(square).map((alive) =>
    hasPlainNeighbours ? new PlainCell(alive) : makeCell(player, cellUse, alive),
  );
  const cell = makeCell(player, cellUse, square[1][1], link ? [] : around);
  if (field) player.loader.setField(cell, field, around);
  else if (link?.takes.includes('object')) {
    around.forEach((other, slot) =>
      use(
        cell,
        link,
        link.takes.map((kind) => (kind === 'object' ? other : slot)),
      ),
    );
  } else if (link) use(cell, link, link.takes[0] === 'rest' ? around : [around]);

  for (let generation = 0; generation < generations; generation++) {
    step.reduce<unknown>(
      (result, member) =>
        use(
          cell,
          member,
          member.takes.map(() => result),
        ),
      undefined,
    );
  }
  return Boolean(cellUse.next ? fieldsOf(cell)[cellUse.next] : use(cell, read, [])) !== cellUse.inverted[1];
}
