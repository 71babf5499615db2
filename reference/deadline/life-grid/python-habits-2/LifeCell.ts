import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private is_alive = false
    private next_alive = false
    private neighbor_list: Cell[] = []

    isAlive(): boolean {
        return this.is_alive
    }

    toggle(): void {
        this.is_alive = !this.is_alive
    }

    die(): void {
        this.is_alive = false
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbor_list.append(neighbor)
    }

    plan(): void {
        let num_alive = 0
        for (let n of this.neighbor_list) {
            num_alive += Number(n.isAlive())
        }
        if (this.is_alive) {
            this.next_alive = 2 <= num_alive && num_alive <= 3
        } else {
            this.next_alive = num_alive == 3
        }
    }

    act(): void {
        this.is_alive = this.next_alive
    }
}
