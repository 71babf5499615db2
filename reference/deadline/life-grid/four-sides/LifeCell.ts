import type { Cell } from './Cell';

export class LifeCell implements Cell {

    private is_living = false;
    private next_living = false;
    private cell_list: Cell[] = [];

    isAlive(): boolean {
        if (this.is_living) {
            return true;
        }
        return false;
    }

    toggle(): void {
        is_living = !this.is_living;
    }

    die(): void {
        this.is_living = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.cell_list.push(neighbor);
    }

    plan(): void {
        let num_alive = 0;
        for (let item of this.cell_list) {
            if (item.isAlive()) {
                num_alive += 1;
            }
        }

        if (num_alive < 2 || num_alive > 3) {
            this.next_living = false;
        } else if (num_alive == 3) {
            this.next_living = true;
        } else {
            this.next_living = this.is_living;
        }
    }

    act(): void {
        this.is_living = this.next_living;
    }

}
