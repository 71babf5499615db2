export class Cell {
    private cur = false;
    private nxt = false;
    private nbrs: Cell[] = [];

    read() {
        return this.cur;
    }
    write(v: boolean) {
        this.cur = v;
    }
    setNbrs(list: Cell[]) {
        this.nbrs = list;
    }
    step1() {
        var k = 0;
        var i = 0;
        while (i < this.nbrs.length) {
            if (this.nbrs[i].cur) k++;
            i++;
        }
        this.nxt = false;
        if (this.cur && (k == 2 || k == 3)) this.nxt = true;
        if (!this.cur && k == 3) this.nxt = true;
    }
    step2() {
        this.cur = this.nxt;
    }
}
