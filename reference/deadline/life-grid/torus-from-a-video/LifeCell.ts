import { Cell } from "./Cell"

export class LifeCell implements Cell {
    private state = 0
    private next = 0
    private around: Cell[] = []

    isAlive() {
        return this.state === 1
    }
    toggle() {
        this.state = 1 - this.state
    }
    die() {
        this.state = 0
    }
    addNeighbor(n: Cell) {
        this.around.push(n)
    }
    plan() {
        let sum = 0
        for (const n of this.around) sum += n.isAlive() ? 1 : 0

        if (this.state == 0 && sum == 3) this.next = 1
        else if (this.state == 1 && (sum < 2 || sum > 3)) this.next = 0
        else this.next = this.state
    }
    act() {
        this.state = this.next
    }
}
