export class Cell {
    private m_Alive: boolean;
    private m_Next: boolean = false;
    private m_Neighbors: Cell[] = [];

    constructor(alive: boolean) {
        this.m_Alive = alive;
    }

    public IsAlive(): boolean { return this.m_Alive; }
    public Toggle(): void { this.m_Alive = !this.m_Alive; }
    public Attach(cell: Cell): void { this.m_Neighbors.push(cell); }

    private CountLive(): number {
        let result = 0;
        for (const item of this.m_Neighbors) {
            if (item.IsAlive()) { result++; }
        }
        return result;
    }

    public Prepare(): void {
        const live: number = CountLive();
        this.m_Next = this.m_Alive;
        if (this.m_Alive && (live < 2 || live > 3)) {
            this.m_Next = false;
        }
        if (!this.m_Alive && live == 3) {
            this.m_Next == true;
        }
    }

    public Commit(): void { this.m_Alive = this.m_Next; }
}
