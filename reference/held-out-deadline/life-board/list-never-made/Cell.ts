export class Cell {
    private m_state: boolean;
    private m_next: boolean;
    private m_neighbors: Cell[];

    constructor(state: boolean) {
        this.m_state = state;
        this.m_next = false;
    }

    GetState(): boolean { return this.m_state; }
    SetState(state: boolean): void { this.m_state = state; }

    PushNeighbor(pCell: Cell): void {
        this.m_neighbors.push(pCell);
    }

    Compute(): void {
        let nLive = 0;
        for (let i = 0; i < this.m_neighbors.length; ++i) {
            if (this.m_neighbors[i].GetState()) ++nLive;
        }
        this.m_next = (nLive == 3) || (nLive == 2 && this.m_state);
    }

    Advance(): void { this.m_state = this.m_next; }
}
