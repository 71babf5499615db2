// Cell class - holds the data for one square
export class Cell {
  private alive: boolean = false; // state now
  private aliveNext: boolean = false; // state after this turn
  private neighbours: Cell[] = []; // touching squares

  // getter
  public getAlive(): boolean {
    return this.alive;
  }

  // setter
  public setAlive(a: boolean): void {
    this.alive = a;
  }

  // setter for next turn
  public setAliveNext(a: boolean): void {
    this.aliveNext = a;
  }

  // add to the list
  public addNeighbour(n: Cell): void {
    this.neighbours.push(n);
  }

  // how many of the list are alive
  public howMany(): number {
    let answer = 0;
    this.neighbours.forEach(function (n) {
      if (n.getAlive()) {
        answer += 1;
      }
    });
    return answer;
  }

  // go to the next turn
  public swap(): void {
    this.alive = this.aliveNext;
  }
}
