import type { Cell } from './Cell';

export class LifeCell implements Cell {
    //#region Fields
    private m_Alive: boolean = false;
    private m_Next: boolean = false;
    private m_Neighbors: Cell[] = [];
    //#endregion

    //#region Properties
    private get LiveCount(): number {
        let result = 0;
        for (const item of this.m_Neighbors) {
            if (item.isAlive()) { result++; }
        }
        return result;
    }
    //#endregion

    //#region Methods
    public isAlive(): boolean { return this.m_Alive; }

    public toggle(): void { this.m_Alive = !this.m_Alive; }

    public die(): void { this.m_Alive = false; }

    public addNeighbor(neighbor: Cell): void {
        this.m_Neighbors.Add(neighbor);
    }

    public plan(): void {
        this.m_Next = this.LiveCount == 3 || (this.m_Alive && this.LiveCount == 2);
    }

    public act(): void {
        this.m_Next = this.m_Alive;
    }
    //#endregion
}
