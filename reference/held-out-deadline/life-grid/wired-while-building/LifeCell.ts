import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private is_alive = false;
    public next_state = false;
    private my_neighbors: Cell[] = [];

    isAlive(): boolean {
        return this.is_alive;
    }

    toggle(): void {
        this.is_alive = !this.is_alive;
    }

    die(): void {
        this.is_alive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.my_neighbors.push(neighbor);
    }

    private count_live(): number {
        let live_count = 0;
        for (let n of this.my_neighbors) {
            if (n.isAlive()) live_count += 1;
        }
        return live_count;
    }

    plan(): void {
        this.next_state = this.count_live() == 3 || (this.is_alive && this.count_live() == 2);
    }

    act(): void {
        this.is_alive = this.next_state;
    }
}
