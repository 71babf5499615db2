export class Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];
  private age = 0;
  private symbol = '#';

  addNeighbor(c: Cell): void {
    this.neighbors.push(c);
  }

  isAlive(): boolean {
    return this.alive;
  }

  getAge(): number {
    return this.age;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
    this.age = 0;
  }

  calcNext(): void {
    let n = 0;
    for (const c of this.neighbors) if (c.isAlive()) n++;
    // console.log('neighbors', n);
    this.next = this.alive ? n == 2 || n == 3 : n == 3;
  }

  becomeNext(): void {
    this.age = this.alive && this.next ? this.age + 1 : 0;
    this.alive = this.next;
  }

  toString(): string {
    return this.alive ? this.symbol : '.';
  }
}
