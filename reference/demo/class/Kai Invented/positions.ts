export interface Position {
  row: number;
  col: number;
}

export function around(row: number, col: number, rows: number, cols: number): Position[] {
  const all = [
    { row: row - 1, col: col - 1 },
    { row: row - 1, col: col },
    { row: row - 1, col: col + 1 },
    { row: row, col: col - 1 },
    { row: row, col: col + 1 },
    { row: row + 1, col: col - 1 },
    { row: row + 1, col: col },
    { row: row + 1, col: col + 1 },
  ];
  return all.filter((p) => p.row >= 0 && p.row < rows && p.col >= 0 && p.col < cols);
}
