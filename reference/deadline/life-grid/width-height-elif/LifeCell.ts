import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private status: string = "dead";
    private newStatus: string = "dead";
    private nearby: Cell[] = [];

    isAlive(): boolean {
        return this.status == "alive";
    }

    toggle(): void {
        this.status = this.isAlive() ? "dead" : "alive";
    }

    die(): void {
        this.status = "dead";
    }

    addNeighbor(neighbor: Cell): void {
        this.nearby.push(neighbor);
    }

    plan(): void {
        let amount = 0;
        for (let n of this.nearby) {
            if (n.isAlive()) {
                continue;
            }
            amount++;
        }

        if (amount == 3) {
            this.newStatus = "alive";
        } elif (amount == 2 && this.isAlive()) {
            this.newStatus = "alive";
        } else {
            this.newStatus = "dead";
        }
    }

    act(): void {
        this.status = this.newStatus;
    }
}
