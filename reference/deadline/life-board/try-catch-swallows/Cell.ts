export class Cell {
    private bAlive: boolean = false;
    private bNext: boolean = false;
    private arrNeighbours: Cell[] = [];

    IsAlive(): boolean { return this.bAlive; }
    SetAlive(b: boolean): void { this.bAlive = b; }
    Flip(): void { this.bAlive = !this.bAlive; }

    Add(objCell: Cell): void {
        this.arrNeighbours.push(objCell);
    }

    Calculate(): void {
        let nCount = 0;
        for (const objCell of this.arrNeighbours) {
            if (objCell.IsAlive()) nCount++;
        }
        this.bNext = nCount == 3 || (this.bAlive && nCount == 2);
    }

    Apply(): void {
        this.bAlive = this.bNext;
    }
}
