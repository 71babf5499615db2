export class Cell {
  private oldState = false;
  private newState = false;
  private neighbourArray: Cell[] = [];

  pushNeighbour(neighbour: Cell): void {
    this.neighbourArray.push(neighbour);
  }

  reset(to: boolean): void {
    this.oldState = to;
    this.newState = to;
  }

  show(): boolean {
    return this.oldState;
  }

  generate(): void {
    let counter = 0;
    for (let index = 0; index < this.neighbourArray.length; index++) {
      const element = this.neighbourArray[index];
      if (element.newState) {
        counter++;
      }
    }
    if (counter === 3) {
      this.newState = true;
    } else if (counter !== 2) {
      this.newState = false;
    }
  }

  save(): void {
    this.oldState = this.newState;
  }
}
