export class Cell
{
    private mAlive: boolean = false;
    private mNext: boolean = false;
    private mNear: Cell[] = [];

    IsAlive(): boolean
    {
        return this.mAlive;
    }

    SetAlive(b: boolean): void
    {
        this.mAlive = b;
    }

    Flip(): void
    {
        if (this.mAlive)
        {
            this.mAlive = false;
        }
        if (!this.mAlive)
        {
            this.mAlive = true;
        }
    }

    AddNear(c: Cell): void
    {
        this.mNear.push(c);
    }

    Decide(): void
    {
        let num = 0;
        for (const c of this.mNear)
        {
            if (c.IsAlive())
            {
                num++;
            }
        }
        this.mNext = (num == 2 || num == 3);
    }

    Step(): void
    {
        this.mAlive = this.mNext;
    }
}
