export class Cell {
    private alive: boolean
    private next_gen: boolean
    private neighbors: Cell[]

    constructor(alive: boolean) {
        this.alive = alive
        this.next_gen = alive
        this.neighbors = []
    }

    is_alive() {
        return this.alive
    }

    set(alive: boolean) {
        this.alive = alive
    }

    append(other: Cell) {
        this.neighbors.push(other)
    }

    calc() {
        let total = 0
        for (let n of this.neighbors) {
            if (n.is_alive()) {
                total += 1
            }
        }
        if (total == 3) {
            this.next_gen = true
        } elif (total == 2) {
            this.next_gen = this.alive
        } else {
            this.next_gen = false
        }
    }

    step() {
        this.alive = this.next_gen
    }
}
