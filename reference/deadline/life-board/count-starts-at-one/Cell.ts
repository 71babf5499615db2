const MAX_NEIGHBORS = 8;

export class Cell {
    private thisGen: boolean = false;
    private nextGen: boolean = false;
    private neighborArray: Cell[] = new Array(MAX_NEIGHBORS);
    private numNeighbors: number = 0;

    /* Pre: fewer than 8 neighbors so far */
    insertNeighbor(n: Cell): void {
        this.neighborArray[this.numNeighbors] = n;
        this.numNeighbors++;
    }

    isLiving(): boolean {
        return this.thisGen;
    }

    setLiving(living: boolean): void {
        this.thisGen = living;
    }

    /* Post: nextGen holds the state for the next generation */
    findNextGen(): void {
        let numLiving = 0;
        for (let i = 1; i < this.numNeighbors; i++) {
            if (this.neighborArray[i].isLiving()) {
                numLiving++;
            }
        }
        this.nextGen = (numLiving === 3) || (numLiving === 2 && this.thisGen);
    }

    /* Post: thisGen equals nextGen */
    shiftGen(): void {
        this.thisGen = this.nextGen;
    }
}
