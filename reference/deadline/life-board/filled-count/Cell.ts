const MAX_NBRS = 8;

export class Cell {
    private cur: boolean;
    private nxt: boolean;
    private nbrs: Cell[];
    private n_nbrs: number;

    constructor(init: boolean) {
        this.cur = init;
        this.nxt = false;
        this.nbrs = new Array(MAX_NBRS);
        this.n_nbrs = 0;
    }

    add_nbr(p: Cell): void {
        this.nbrs[this.n_nbrs] = p;
        this.n_nbrs++;
    }

    get_val(): boolean { return this.cur; }

    set_val(v: boolean): void { this.cur = v; }

    calc(): void {
        let cnt = 0;
        for (let i = 1; i < this.n_nbrs; ++i)
            if (this.nbrs[i].get_val())
                ++cnt;

        if (this.cur)
            this.nxt = cnt == 2 || cnt == 3;
        else
            this.nxt = cnt == 3;
    }

    tick(): void { this.cur = this.nxt; }
}
