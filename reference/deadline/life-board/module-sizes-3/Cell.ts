const UNDERPOP = 2;
const OVERPOP = 3;
const REPRODUCE = 3;

export class Cell {
    private st: boolean = false;
    private st_next: boolean = false;
    private adj: Cell[] = [];

    get_st(): boolean { return this.st; }
    set_st(v: boolean): void { this.st = v; }
    add_adj(p: Cell): void { this.adj[this.adj.length] = p; }

    /* apply the rules, result goes in st_next */
    eval_rules(): void {
        var i, cnt = 0;

        for (i = 0; i < this.adj.length; ++i)
            if (this.adj[i].st)
                ++cnt;

        if (this.st)
            this.st_next = !(cnt < UNDERPOP || cnt > OVERPOP);
        else
            this.st_next = cnt >= REPRODUCE;
    }

    latch(): void { this.st = this.st_next; }
}
