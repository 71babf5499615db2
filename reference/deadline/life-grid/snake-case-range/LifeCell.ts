import type { Cell } from './Cell'

export class LifeCell implements Cell {
    _alive = false
    _next_alive = false
    _neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this._alive
    }

    toggle(): void {
        this._alive = !this._alive
    }

    die(): void {
        this._alive = false
    }

    addNeighbor(neighbor: Cell): void {
        this._neighbor_list.push(neighbor)
    }

    plan(): void {
        let num_alive = 0
        for (let n of this._neighbor_list) {
            if (n.isAlive()) {
                num_alive += 1
            }
        }
        if (this._alive) {
            this._next_alive = num_alive in [2, 3]
        } else {
            this._next_alive = num_alive == 3
        }
    }

    act(): void {
        this._alive = this._next_alive
    }
}
