import { Cell } from "./Cell.js";

export class LifeBoard {
    private world: Cell[][];
    private wide: number;
    private tall: number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        this.wide = typeof widthOrState === "number" ? widthOrState : widthOrState[0].length;
        this.tall = typeof widthOrState === "number" ? h : widthOrState.length;
        this.world = Array.from({ length: this.tall }, () => Array.from({ length: this.wide }, () => new Cell()));

        for (let y = 0; y < this.tall; y++) {
            for (let x = 0; x < this.wide; x++) {
                const top = Math.max(y - 1, 0);
                const bottom = Math.min(y + 1, this.tall);
                const left = Math.max(x - 1, 0);
                const right = Math.min(x + 1, this.wide - 1);
                for (let yy = top; yy <= bottom; yy++) {
                    for (let xx = left; xx <= right; xx++) {
                        this.world[y][x].meet(this.world[yy][xx]);
                    }
                }
            }
        }

        if (typeof widthOrState !== "number") {
            this.setState(widthOrState);
        }
    }

    nextGeneration(): void {
        const everyone = this.world.flat();
        everyone.forEach(x => x.prepare());
        everyone.forEach(x => x.finish());
    }

    setState(newState: boolean[][]): void {
        for (let y = 0; y < this.tall; y++) {
            for (let x = 0; x < this.wide; x++) {
                this.world[y][x].setOn(newState[y][x]);
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let y = 0; y < this.tall; y++) {
            for (let x = 0; x < this.wide; x++) {
                currentState[y][x] = this.world[y][x].getOn();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const target = this.world[r][c];
        target.setOn(!target.getOn());
    }
}
