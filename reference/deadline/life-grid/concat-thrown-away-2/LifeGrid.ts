import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
    private _map = new Map<string, Cell>();

    constructor(rows: number, cols: number) {
        for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) this._map.set(`${r},${c}`, new LifeCell());
        for (const [key, cell] of this._map) {
            const [r, c] = key.split(',').map(Number);
            for (let i = -1; i <= 1; i++) {
                for (let j = -1; j <= 1; j++) {
                    const n = this._map.get(`${r + i},${c + j}`);
                    if (n && n !== cell) cell.addNeighbor(n);
                }
            }
        }
    }

    cellAt(row: number, col: number): Cell {
        return this._map.get(`${row},${col}`)!;
    }

    plan(): void {
        this._map.forEach(c => c.plan());
    }

    act(): void {
        this._map.forEach(c => c.act());
    }
}
