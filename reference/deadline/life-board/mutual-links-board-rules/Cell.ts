export class Cell {
  private state: boolean = false;
  private next: boolean = false;
  private neighbors: Cell[] = [];

  // being neighbors goes both ways
  befriend(other: Cell): void {
    this.neighbors.push(other);
    other.neighbors.push(this);
  }

  getNeighbors(): Cell[] {
    return this.neighbors;
  }

  getState(): boolean {
    return this.state;
  }

  setState(state: boolean): void {
    this.state = state;
  }

  setNext(next: boolean): void {
    this.next = next;
  }

  useNext(): void {
    this.state = this.next;
  }
}
