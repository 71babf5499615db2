// The CSV that the marking page writes. It is an overrides file like any other, which a person may edit meanwhile.
import { existsSync } from 'node:fs';
import { readNamedFile } from '../../files/named-file';
import { replaceFile } from '../../files/output-folder';
import { realPath } from '../../files/output-guard';
import { withFormulaGuard } from '../../files/text';
import { type Row, withCells, writeSheet } from '../intake/sheet';
import { readTable, rowsIn, type Table } from '../intake/table';
import { OVERRIDE_COLUMNS, type OverrideCells } from '../score/overrides-file';

const HEADER = Object.keys(OVERRIDE_COLUMNS) as (keyof OverrideCells)[];

export interface Entered {
  readonly cells: OverrideCells;
  readonly where: string;
}

/** The file as it was at one moment. It keeps the columns, the separator and the other cells that it was saved with. */
export class MarksFile {
  readonly rows: readonly Entered[];
  private readonly table: Table<keyof OverrideCells>;
  private readonly sheetRows = new Map<Entered, Row>();

  private constructor(
    readonly path: string,
    private readonly bytes: Buffer | undefined,
    table?: Table<keyof OverrideCells>,
  ) {
    this.table =
      table ?? readTable(bytes?.length ? bytes : Buffer.from(`${HEADER.join()}\n`), path, OVERRIDE_COLUMNS);
    this.rows = rowsIn(this.table, path, OVERRIDE_COLUMNS, ({ cells, where }, row) => {
      const entered = { cells, where };
      this.sheetRows.set(entered, row);
      return entered;
    });
  }

  /** @param known It is given back if the file has not changed since. */
  static read(path: string, known?: MarksFile): MarksFile {
    const bytes = existsSync(path) ? readNamedFile(path, 'overrides file') : undefined;
    const isSame = known && (bytes && known.bytes ? bytes.equals(known.bytes) : bytes === known.bytes);
    return isSame ? known : new MarksFile(path, bytes);
  }

  /** The file as it would be with some rows changed, others left out, and new ones at its end. Nothing is written. */
  with(
    changed: ReadonlyMap<Entered, Partial<OverrideCells> | 'removed'>,
    added: readonly OverrideCells[],
  ): MarksFile {
    const { sheet, headerIndex } = this.table;
    const header = sheet.rows[headerIndex];
    const lacking = HEADER.filter((name) => this.table.indexes[name] < 0);
    const indexes = {
      ...this.table.indexes,
      ...Object.fromEntries(lacking.map((name, place) => [name, header.cells.length + place])),
    };
    const filled = (row: Row, cells: Partial<OverrideCells>): Row =>
      withCells(
        row,
        new Map(
          Object.entries(cells).map(([name, text]) => [
            indexes[name as keyof OverrideCells],
            name === 'points' ? text : withFormulaGuard(text),
          ]),
        ),
        sheet.separator,
        (column) => column === indexes.reason && row !== header,
      );

    const changes = new Map([...changed].map(([entered, change]) => [this.sheetRows.get(entered), change]));
    const kept = sheet.rows.flatMap((row) => {
      const change =
        row === header ? Object.fromEntries(lacking.map((name) => [name, name])) : changes.get(row);
      return change === 'removed' ? [] : [change ? filled(row, change) : row];
    });
    const empty: Row = { cells: [], fields: [], line: 0, ending: /^\r?\n?/.exec(header.ending)?.[0] ?? '\n' };
    const rows = renumbered([...kept, ...added.map((cells) => filled(empty, cells))]);
    // Any other encoding may lack a character that a marker types.
    const next = { ...sheet, rows, encoding: { name: 'utf-8', bom: true } };
    return new MarksFile(this.path, writeSheet(next, new Map()), { sheet: next, headerIndex, indexes });
  }

  /** When this returns, the rows are on the disk. If it throws, the file is as it was. */
  save(): void {
    replaceFile(realPath(this.path), this.bytes as Buffer);
  }
}

function renumbered(rows: readonly Row[]): Row[] {
  let line = 1;
  return rows.map((row) => {
    const own = row.line === line ? row : { ...row, line };
    line += (row.fields.map(({ text }) => text).join() + row.ending).split('\n').length - 1;
    return own;
  });
}
