import { Cell } from './Cell';

export class LifeBoard {
    private static field: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(a: number | boolean[][], b = 0) {
        let rows = typeof a == 'number' ? b : a.length;
        let cols = typeof a == 'number' ? a : a[0].length;
        let f: Cell[][] = [];
        for (let i = 0; i < rows; i++)
            f.push([]);
        for (let i = 0; i < rows; i++)
            for (let j = 0; j < cols; j++)
                f[i].push(new Cell());
        for (let i = 0; i < rows; i++)
            for (let j = 0; j < cols; j++)
                for (let p = i - 1; p <= i + 1; p++)
                    for (let q = j - 1; q <= j + 1; q++)
                        if (p >= 0 && p < rows && q >= 0 && q < cols)
                            if (p != i || q != j)
                                f[i][j].include(f[p][q]);
        LifeBoard.field = f;
        if (typeof a != 'number')
            this.setState(a);
    }

    private all() {
        return LifeBoard.field;
    }

    nextGeneration(): void {
        for (let c of this.all().flat())
            c.judge();
        for (let c of this.all().flat())
            c.roll();
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < newState.length; i++)
            for (let j = 0; j < newState[i].length; j++)
                this.all()[i][j].force(newState[i][j]);
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < currentState.length; i++)
            for (let j = 0; j < currentState[i].length; j++)
                currentState[i][j] = this.all()[i][j].status();
    }

    toggleState(r: number, c: number): void {
        let cell = this.all()[r][c];
        cell.force(!cell.status());
    }
}
