import { Cell } from './Cell';

export class LifeBoard {
    private table: Cell[][] = [];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if (typeof widthOrState === 'number') {
            for (let i = 0; i < h; i++) {
                this.table.push([]);
                for (let j = 0; j < widthOrState; j++) {
                    this.table[i].push(new Cell());
                }
            }
            for (let i = 0; i < h; i++) {
                for (let j = 0; j < widthOrState; j++) {
                    for (let p = i - 1; p < i + 2; p++) {
                        for (let q = j - 1; q < j + 2; q++) {
                            if (p > -1 && q > -1 && p < h && q < widthOrState && (p != i || q != j)) {
                                this.table[i][j].addToList(this.table[p][q]);
                            }
                        }
                    }
                }
            }
        }
        else {
            let tall = widthOrState.length;
            let wide = widthOrState[0].length;
            for (let i = 0; i < tall; i++) {
                this.table.push([]);
                for (let j = 0; j < wide; j++) {
                    this.table[i].push(new Cell());
                }
            }
            for (let i = 0; i < tall; i++) {
                for (let j = 0; j < wide; j++) {
                    for (let p = i - 1; p < i + 2; p++) {
                        for (let q = j - 1; q < j + 2; q++) {
                            if (p > -1 && q > -1 && p < tall && q < wide && (p != i || q != j)) {
                                this.table[i][j].addToList(this.table[p][q]);
                            }
                        }
                    }
                }
            }
            this.setState(widthOrState);
        }
    }

    nextGeneration(): void {
        for (let row of this.table) {
            for (let c of row) {
                let num = 0;
                for (let other of c.getList()) {
                    if (other.getStatus()) num++;
                }
                if (num == 3 || (num == 2 && c.getStatus())) {
                    c.setFuture(true);
                }
                else {
                    c.setFuture(false);
                }
            }
        }
        for (let row of this.table) {
            for (let c of row) {
                c.useFuture();
            }
        }
    }

    setState(newState: boolean[][]): void {
        for (let i = 0; i < this.table.length; i++) {
            for (let j = 0; j < this.table[i].length; j++) {
                this.table[i][j].setStatus(newState[i][j]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let i = 0; i < this.table.length; i++) {
            for (let j = 0; j < this.table[i].length; j++) {
                if (this.table[i][j].getStatus()) {
                    currentState[i][j] = true;
                }
            }
        }
    }

    toggleState(r: number, c: number): void {
        this.table[r][c].setStatus(!this.table[r][c].getStatus());
    }
}
