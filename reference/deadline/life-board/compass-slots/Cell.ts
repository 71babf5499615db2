export enum Dir { N, NE, E, SE, S, SW, W, NW }

export class Cell {
  private alive: boolean;
  private aliveAfter = false;
  private slots: (Cell | null)[] = new Array(8).fill(null);

  constructor(alive: boolean) {
    this.alive = alive;
  }

  public attach(dir: Dir, cell: Cell | null): void {
    this.slots[dir] = cell;
  }

  public isAlive(): boolean {
    return this.alive;
  }

  public setAlive(alive: boolean): void {
    this.alive = alive;
  }

  public evaluate(): void {
    let population = 0;
    for (let d = Dir.N; d < Dir.NW; d++) {
      const slot = this.slots[d];
      if (slot !== null && slot.isAlive()) {
        population++;
      }
    }
    this.aliveAfter = population === 3 || (population === 2 && this.alive);
  }

  public transition(): void {
    this.alive = this.aliveAfter;
  }
}
