export class Cell {
    private m_bAlive: boolean = false;
    private m_bNext: boolean = false;
    private m_aNeighbors: Cell[] = new Array(8);
    private m_nCount: number = 0;

    IsAlive(): boolean {
        return this.m_bAlive;
    }

    SetAlive(bAlive: boolean): void {
        this.m_bAlive = bAlive;
    }

    Toggle(): void {
        if (this.m_bAlive === true) {
            this.m_bAlive = false;
        }
        if (this.m_bAlive === false) {
            this.m_bAlive = true;
        }
    }

    AddNeighbor(oCell: Cell): void {
        this.m_aNeighbors[this.m_nCount] = oCell;
        this.m_nCount++;
    }

    Compute(): void {
        let nLive = 0;
        for (let i = 0; i < this.m_nCount; ++i) {
            if (this.m_aNeighbors[i].IsAlive()) ++nLive;
        }
        this.m_bNext = this.m_bAlive ? (nLive === 2 || nLive === 3) : (nLive === 3);
    }

    Commit(): void {
        this.m_bAlive = this.m_bNext;
    }
}
