import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private bAlive: boolean = false;
    private bNext: boolean = false;
    private arrNeighbors: Cell[] = [];

    isAlive(): boolean {
        return this.bAlive;
    } // end isAlive

    toggle(): void {
        this.bAlive = !this.bAlive;
    } // end toggle

    die(): void {
        this.bAlive = false;
    } // end die

    addNeighbor(neighbor: Cell): void {
        this.arrNeighbors.push(neighbor);
    } // end addNeighbor

    plan(): void {
        let iCount: number = 0;
        for (let i = 1; i < this.arrNeighbors.length; i++) {
            if (this.arrNeighbors[i].isAlive() === true) {
                iCount++;
            } // end if
        } // end for
        if (this.bAlive === true) {
            this.bNext = iCount === 2 || iCount === 3;
        } else {
            this.bNext = iCount === 3;
        } // end if
    } // end plan

    act(): void {
        this.bAlive = this.bNext;
    } // end act
} // end class
