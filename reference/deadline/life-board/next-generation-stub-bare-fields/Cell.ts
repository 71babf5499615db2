export class Cell {
  private currentState: boolean;
  private nextState: boolean;
  private neighbours: Cell[];

  constructor(alive: boolean) {
    this.currentState = alive;
    this.nextState = alive;
    this.neighbours = [];
  }

  isAlive(): boolean {
    return this.currentState;
  }

  setAlive(alive: boolean): void {
    this.currentState = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  findNextState(): void {
    let howMany = 0;
    for (let i = 0; i < this.neighbours.length; i++) {
      if (this.neighbours[i].isAlive()) {
        howMany++;
      }
    }
    if (howMany < 2 || howMany > 3) {
      this.nextState = false;
    } else if (howMany === 3) {
      this.nextState = true;
    } else {
      this.nextState = this.currentState;
    }
  }

  useNextState(): void {
    this.currentState = this.nextState;
  }
}
