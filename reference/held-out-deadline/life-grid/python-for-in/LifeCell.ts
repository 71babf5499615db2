import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private is_alive = false
    private next_state = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_alive
    }

    toggle(): void {
        if (!this.is_alive) {
            this.is_alive = true
        }
    }

    die(): void {
        this.is_alive = false
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list.push(neighbor)
    }

    plan(): void {
        let num_alive = 0
        for (let n in this.neighbor_list) {
            if (n.isAlive()) {
                num_alive += 1
            }
        }
        if (num_alive == 3) {
            this.next_state = true
        }
        else if (num_alive == 2 && this.is_alive) {
            this.next_state = true
        }
        else {
            this.next_state = false
        }
    }

    act(): void {
        this.is_alive = this.next_state
    }
}
