export default class Cell {
  private currentState = false;
  private nextState = false;
  private neighbourArray: Cell[] = [];

  // getter
  public state(): boolean {
    return this.currentState;
  }

  // setter
  public changeState(to: boolean): void {
    this.currentState = to;
  }

  // adds a neighbour to the neighbour array
  public attach(cell: Cell): void {
    this.neighbourArray.push(cell);
  }

  // works out the next state
  public predict(): void {
    const aliveOnes = this.neighbourArray.filter((cell) => cell.state());
    if (aliveOnes.length === 3) {
      this.nextState = true;
    } else if (aliveOnes.length === 2) {
      this.nextState = this.currentState;
    } else {
      this.nextState = false;
    }
  }

  // goes to the next state
  public proceed(): void {
    this.currentState = this.nextState;
  }
}
