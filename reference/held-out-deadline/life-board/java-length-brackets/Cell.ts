/**
 * Class Cell
 * Represents one cell in the Game of Life.
 */
export class Cell {
    private isLiving: boolean;
    private willLive: boolean;
    private neighborList: Array<Cell>;

    public constructor() {
        this.isLiving = false;
        this.willLive = false;
        this.neighborList = new Array<Cell>();
    }

    public getLiving(): boolean {
        return this.isLiving;
    }

    public setLiving(isLiving: boolean): void {
        this.isLiving = isLiving;
    }

    public addNeighbor(neighbor: Cell): void {
        this.neighborList.push(neighbor);
    }

    public determineNext(): void {
        let total: number = 0;
        for (let i: number = 0; i < this.neighborList.length(); i++) {
            if (this.neighborList[i].getLiving() == true) {
                total = total + 1;
            }
        }
        if (this.isLiving == true) {
            this.willLive = (total == 2 || total == 3);
        } else {
            this.willLive = (total == 3);
        }
    }

    public updateCell(): void {
        this.isLiving = this.willLive;
    }
}
