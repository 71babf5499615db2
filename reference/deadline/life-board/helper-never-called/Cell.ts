export class Cell {
    private st: boolean
    private nx = false
    private ns: Cell[] = []

    constructor(st: boolean) {
        this.st = st
    }

    addN(n: Cell) {
        this.ns.push(n)
    }

    getSt() {
        return this.st
    }

    setSt(st: boolean) {
        this.st = st
    }

    calcNx() {
        const liveOnes = this.ns.filter(n => n.getSt())
        const k = len(liveOnes)
        if (this.st) {
            this.nx = k == 2 || k == 3
        } else {
            this.nx = k == 3
        }
    }

    goNx() {
        this.st = this.nx
    }
}
