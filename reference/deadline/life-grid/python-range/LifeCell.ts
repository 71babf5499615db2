import type { Cell } from './Cell'

export class LifeCell implements Cell {
    private _is_alive = false
    private _will_live = false
    private _neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this._is_alive
    }

    toggle(): void {
        this._is_alive = !this._is_alive
    }

    die(): void {
        this._is_alive = false
    }

    addNeighbor(neighbor: Cell): void {
        this._neighbor_list = [...this._neighbor_list, neighbor]
    }

    plan(): void {
        let total = 0
        for (let other of this._neighbor_list) {
            total += Number(other.isAlive())
        }
        // print(total)
        if (this._is_alive) {
            this._will_live = 2 <= total <= 3
        } else {
            this._will_live = total == 3
        }
    }

    act(): void {
        this._is_alive = this._will_live
    }
}
