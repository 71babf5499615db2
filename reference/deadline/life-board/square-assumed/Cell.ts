const LONELY = 1;
const CROWDED = 4;
const BIRTH = 3;

export class Cell {
  private aliveNow = false;
  private aliveLater = false;
  private surroundings: Cell[] = [];

  public surroundWith(cells: Cell[]): void {
    this.surroundings = cells.filter((cell) => cell !== this);
  }

  public isAlive(): boolean {
    return this.aliveNow;
  }

  public become(alive: boolean): void {
    this.aliveNow = alive;
  }

  public forecast(): void {
    const company = this.surroundings.filter((cell) => cell.isAlive()).length;
    this.aliveLater = this.aliveNow ? company > LONELY && company < CROWDED : company === BIRTH;
  }

  public settle(): void {
    this.become(this.aliveLater);
  }

  public toString(): string {
    return this.aliveNow ? '#' : '.';
  }
}
