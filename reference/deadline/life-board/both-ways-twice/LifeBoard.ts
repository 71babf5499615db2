import { Cell } from './Cell';

export class LifeBoard {
    private map: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(arg1: number | boolean[][], arg2 = 0) {
        if (typeof arg1 === 'number') {
            this.generate(arg1, arg2);
        }
        else {
            this.generate(arg1[0].length, arg1.length);
            this.setState(arg1);
        }
    }

    private valid(m, n) {
        return m in this.map && n in this.map[m];
    }

    private generate(w: number, h: number): void {
        for (let m = 0; m < h; m++) {
            this.map[m] = [];
            for (let n = 0; n < w; n++) {
                this.map[m][n] = new Cell();
            }
        }
        for (let m = 0; m < h; m++) {
            for (let n = 0; n < w; n++) {
                const spots = [[m-1, n-1], [m-1, n], [m-1, n+1], [m, n-1], [m, n+1], [m+1, n-1], [m+1, n], [m+1, n+1]];
                for (const spot of spots) {
                    if (this.valid(spot[0], spot[1])) {
                        this.map[m][n].connect(this.map[spot[0]][spot[1]]);
                    }
                }
            }
        }
    }

    nextGeneration(): void {
        this.map.map(row => row.map(cell => cell.phaseOne()));
        this.map.map(row => row.map(cell => cell.phaseTwo()));
    }

    setState(newState: boolean[][]): void {
        this.map.map((row, m) => row.map((cell, n) => cell.store(newState[m][n])));
    }

    getState(currentState: boolean[][]): boolean[][] {
        const answer = this.map.map(row => row.map(cell => cell.value()));
        return answer;
    }

    toggleState(r: number, c: number): void {
        this.map[r][c].store(!this.map[r][c].value());
    }
}
