import { Cell } from "./Cell";

export class LifeBoard {
    private world: Cell[][];

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(first: number | boolean[][], second = 0) {
        if (Array.isArray(first)) {
            this.world = LifeBoard.makeWorld(first[0].length, first.length);
            this.setState(first);
        } else {
            this.world = LifeBoard.makeWorld(first, second);
        }
    }

    private static makeWorld(width: number, height: number): Cell[][] {
        const world: Cell[][] = [];
        for (let y = 0; y < height; y++) {
            world.push([]);
            for (let x = 0; x < width; x++) {
                world[y].push(new Cell());
            }
        }
        for (let y = 0; y < height; y++) {
            for (let x = 0; x < width; x++) {
                for (let yy = Math.max(0, y - 1); yy <= Math.min(height - 1, y + 1); yy++) {
                    for (let xx = Math.max(0, x - 1); xx <= Math.min(width - 1, x + 1); xx++) {
                        if (yy !== y || xx !== x) world[y][x].befriend(world[yy][xx]);
                    }
                }
            }
        }
        return world;
    }

    nextGeneration(): void {
        for (const row of this.world) for (const cell of row) cell.decide();
        for (const row of this.world) for (const cell of row) cell.apply();
    }

    setState(newState: boolean[][]): void {
        for (let y = 0; y < newState.length; y++) {
            for (let x = 0; x < newState[y].length; x++) {
                if (newState[y][x]) this.world[y][x].revive();
                else this.world[y][x].kill();
            }
        }
    }

    getState(currentState: boolean[][]): void {
        for (let y = 0; y < this.world.length; y++) {
            for (let x = 0; x < this.world[y].length; x++) {
                currentState[y][x] = this.world[y][x].isLiving();
            }
        }
    }

    toggleState(r: number, c: number): void {
        const cell = this.world[r][c];
        if (cell.isLiving()) {
            cell.kill();
        }
        if (!cell.isLiving()) {
            cell.revive();
        }
    }
}
