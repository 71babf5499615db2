export class Cell {
  private alive: boolean = false;
  private next: boolean = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }
  setAlive(alive: boolean): void {
    this.alive = alive;
  }
  toggle(): void {
    this.alive = !this.alive;
  }
  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }
  computeNextState(): void {
    // 1. count
    let amount = 0;
    for (const neighbor of this.neighbors) {
      amount = neighbor.isAlive() ? amount + 1 : amount;
    }
    // 2. decide
    const survives = this.alive && (amount === 2 || amount === 3);
    const born = !this.alive && amount === 3;
    this.next = survives || born;
  }
  applyNextState(): void {
    this.alive = this.next;
  }
}
