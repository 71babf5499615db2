import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private a = false
    private b = false
    private n: Cell[] = []

    isAlive(): boolean {
        return this.a
    }

    toggle() {
        return !this.a
    }

    die() {
        this.a = false
    }

    addNeighbor(neighbor: Cell) {
        this.n.push(neighbor)
    }

    plan() {
        let s = this.n.map(x => x.isAlive()).filter(Boolean).length
        this.b = s == 2 ? this.a : s == 3
    }

    act() {
        this.a = this.b
    }
}
