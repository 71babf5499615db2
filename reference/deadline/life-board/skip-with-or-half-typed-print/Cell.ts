export class Cell
{
    private m_Alive: boolean = false;
    private m_Next: boolean = false;
    public m_Neighbours: Cell[] = [];

    public IsAlive(): boolean
    {
        return this.m_Alive;
    }

    public SetAlive(bAlive: boolean): void
    {
        this.m_Alive = bAlive;
    }

    public Prepare(): void
    {
        let iCount = 0;
        for (const neighbour of this.m_Neighbours)
        {
            if (neighbour.IsAlive())
                iCount++;
        }

        if (this.m_Alive)
            this.m_Next = (iCount == 2 || iCount == 3);
        else
            this.m_Next = (iCount == 3);
    }

    public Commit(): void
    {
        this.m_Alive = this.m_Next;
    }
}
