import type { Cell } from './Cell';

/**
 * One cell in the game.
 */
export class LifeCell implements Cell {
    public alive: boolean;
    public aliveNextTurn: boolean;
    public neighborList: Array<Cell>;

    public constructor() {
        this.alive = false;
        this.aliveNextTurn = false;
        this.neighborList = new Array<Cell>();
    }

    public isAlive(): boolean {
        return this.alive;
    }

    public toggle(): void {
        if (this.alive == true) {
            this.alive = false;
        } else {
            this.alive = true;
        }
    }

    public die(): void {
        this.alive = false;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighborList.push(neighbor);
    }

    public plan(): void {
        let numAlive: number = 0;
        for (let i: number = 0; i < this.neighborList.length; i++) {
            if (this.neighborList[i].isAlive() == true) {
                numAlive = numAlive + 1;
            }
        }
        if (this.alive == true) {
            this.aliveNextTurn = (numAlive == 2 || numAlive == 3);
        } else {
            this.aliveNextTurn = (numAlive == 3);
        }
    }

    public act(): void {
        this.alive = this.aliveNextTurn;
    }
}
