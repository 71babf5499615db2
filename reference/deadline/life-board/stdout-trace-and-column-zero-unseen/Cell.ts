export class Cell {
    private status = false
    private pending = false
    private touching: Cell[] = []

    check = (): boolean => this.status

    change(to: boolean) {
        this.status = to
    }

    touch(c: Cell) {
        this.touching = [...this.touching, c]
    }

    stage() {
        var amt = 0
        for (var t of this.touching) {
            if (t.check()) amt++
        }
        this.pending = amt == 3 || (this.status && amt == 2)
    }

    swap() {
        this.status = this.pending
    }
}
