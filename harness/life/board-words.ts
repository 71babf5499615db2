import type { Position, Size } from '../../spec/life/board';
import { counted } from '../words';

export function cellName({ row, col }: Position): string {
  return `cell at row ${row}, column ${col}`;
}

export function sizeName({ rows, cols }: Size): string {
  return `${counted(rows, 'row')} and ${counted(cols, 'column')}`;
}
