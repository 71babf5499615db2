import type { Cell } from './Cell';

export class LifeCell implements Cell {
    private alive: boolean = false;
    private plannedState: boolean = false;
    private neighbors: LifeCell[] = [];

    isAlive(): boolean {
        return this.alive;
    }

    toggle(): void {
        this.alive = !this.alive;
    }

    die(): void {
        this.alive = false;
    }

    addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor as LifeCell);
    }

    plan(): void {
        let liveOnes = 0;
        for (const buddy of this.neighbors) {
            if (buddy.alive) {
                liveOnes++;
            }
        }
        // B3/S23
        this.plannedState = this.alive ? liveOnes >= 2 && liveOnes <= 3 : liveOnes == 3;
    }

    act(): void {
        this.alive = this.plannedState;
    }
}
