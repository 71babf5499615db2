const MAX_NEIGHBORS = 8;

export class Cell
{
    private state: boolean;
    private next_state: boolean;
    private nbr: Cell[];
    private nbr_len: number;

    constructor(init: boolean)
    {
        this.state = init;
        this.next_state = init;
        this.nbr = new Array(MAX_NEIGHBORS);
        this.nbr_len = 0;
    }

    add_nbr(p: Cell): void
    {
        this.nbr[this.nbr_len++] = p;
    }

    get(): boolean { return this.state; }
    set(v: boolean): void { this.state = v; }

    compute(): void
    {
        let i, cnt;

        i = 0;
        cnt = 0;
        while (i < this.nbr_len) {
            if (this.nbr[i].state)
                cnt++;
            i++;
        }

        if (this.state)
            this.next_state = (cnt >= 2 || cnt <= 3);
        else
            this.next_state = (cnt == 3);
        return;
    }

    swap(): void
    {
        this.state = this.next_state;
    }
}
