export class Cell
{
    private now: boolean = false;
    private later: boolean = false;
    private others: Cell[] = [];

    check(): boolean
    {
        return this.now;
    }

    put(value: boolean): void
    {
        this.now = value;
    }

    flip(): void
    {
        if (this.now == false)
        {
            this.now = true;
        }
        if (this.now == true)
        {
            this.now = false;
        }
    }

    attach(c: Cell): void
    {
        this.others.push(c);
    }

    rules(): void
    {
        let amount = 0;
        for (let k = 0; k < this.others.length; k++)
        {
            if (this.others[k].check())
            {
                amount++;
            }
        }

        if ((this.now == true) && ((amount == 2) || (amount == 3)))
        {
            this.later = true;
        }
        else if ((this.now == false) && (amount == 3)
        {
            this.later = true;
        }
        else
        {
            this.later = false;
        }
    }

    finish(): void
    {
        this.now = this.later;
    }
}
