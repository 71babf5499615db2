export class Cell
{
    private now: boolean = false;
    private later: boolean = false;
    private others: Cell[] = [];

    isLiving(): boolean
    {
        return this.now;
    }

    setLiving(living: boolean): void
    {
        this.now = living;
    }

    addOther(other: Cell): void
    {
        this.others.push(other);
    }

    workOutNext(): void
    {
        let amount = 0;
        for (let other of this.others)
        {
            if (other.isLiving())
            {
                amount++;
            }
        }

        this.later = false;
        if (this.now && (amount === 2 || amount === 3))
        {
            this.later = true;
        }
        if (!this.now && amount >= 3)
        {
            this.later = true;
        }
    }

    moveOn(): void
    {
        this.now = this.later;
    }
}
