import type { Cell } from "./Cell";

export class LifeCell implements Cell {
    private state: "alive" | "dead" = "dead";
    private plannedState: "alive" | "dead" = "dead";
    private adjacentCells: Cell[] = [];

    isAlive(): boolean {
        return this.state === "alive";
    }

    toggle(): void {
        this.state = this.isAlive() ? "dead" : "alive";
    }

    die(): void {
        this.state = "dead";
    }

    addNeighbor(neighbor: Cell): void {
        this.adjacentCells.push(neighbor);
    }

    plan(): void {
        let aliveCount = 0;
        this.adjacentCells.forEach(adjacent => {
            if (adjacent.isAlive()) aliveCount++;
        });
        if (aliveCount === 3) this.plannedState = "alive";
        else if (aliveCount === 2) this.plannedState = this.state;
        else this.plannedState = "dead";
    }

    act(): void {
        this.state = this.plannedState;
    }
}
