export class Cell {
    private alive: boolean = false;
    private next: boolean = false;
    private neighbors: Cell[] = [];

    getAlive(): boolean {
        return this.alive;
    }
    setAlive(alive: boolean): void {
        this.alive = alive;
    }
    setNext(next: boolean): void {
        this.next = next;
    }
    useNext(): void {
        this.alive = this.next;
    }
    addNeighbor(neighbor: Cell): void {
        this.neighbors.push(neighbor);
    }
    getNeighbors(): Cell[] {
        return this.neighbors;
    }
}
