const MIN_TO_SURVIVE = 2;
const MAX_TO_SURVIVE = 4;
const NEEDED_FOR_BIRTH = 3;

export class Cell {
  private alive = false;
  private nextAlive = false;
  private readonly neighbours: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }

  assign(alive: boolean): void {
    this.alive = alive;
  }

  connectTo(cell: Cell): void {
    this.neighbours.push(cell);
  }

  determineFate(): void {
    const population = this.neighbours.filter((n) => n.alive).length;
    if (this.alive) {
      this.nextAlive = population >= MIN_TO_SURVIVE && population <= MAX_TO_SURVIVE;
    } else {
      this.nextAlive = population === NEEDED_FOR_BIRTH;
    }
  }

  meetFate(): void {
    this.alive = this.nextAlive;
  }
}
