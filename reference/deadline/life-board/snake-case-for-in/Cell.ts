export class Cell {
    private state = false
    private next_state = false
    private nbrs: Cell[] = []

    is_alive() {
        return this.state
    }
    set_alive(val: boolean) {
        this.state = val
    }
    add_nbr(n: Cell) {
        this.nbrs.push(n)
    }
    find_next() {
        let total = 0
        for (let n in this.nbrs) {
            if (n.is_alive()) {
                total += 1
            }
        }
        this.next_state = total == 3 || (total == 2 && this.state)
    }
    go_next() {
        this.state = this.next_state
    }
}
