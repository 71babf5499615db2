export class Cell {

    private isLive: boolean = false;
    private isLiveNext: boolean = false;
    private surrounding: Cell[] = [];

    public getIsLive(): boolean {
        return this.isLive;
    }

    public setIsLive(b: boolean): void {
        this.isLive = b;
    }

    public toggle(): void {
        if (this.isLive) {
            this.isLive = false;
        }
        if (!this.isLive) {
            this.isLive = true;
        }
    }

    public setSurrounding(cells: Cell[]): void {
        this.surrounding = cells;
    }

    public determineNext(): void {
        let counter = 0;
        for (let index = 0; index < this.surrounding.length; index++) {
            if (this.surrounding[index].getIsLive()) counter++;
        }
        this.isLiveNext = (counter === 3) || (counter === 2 && this.isLive);
    }

    public moveOn(): void {
        this.isLive = isLiveNext;
    }

}
