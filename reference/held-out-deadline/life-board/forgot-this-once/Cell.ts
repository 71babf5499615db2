export class Cell {
  // ---------- fields ----------
  private aliveThisTurn: boolean = false;
  private aliveNextTurn: boolean = false;
  private adjacentCells: Cell[] = [];

  // ---------- getters / setters ----------
  getAlive(): boolean {
    return this.aliveThisTurn;
  }
  setAlive(newValue: boolean): void {
    this.aliveThisTurn = newValue;
  }
  addAdjacentCell(adjacentCell: Cell): void {
    this.adjacentCells.push(adjacentCell);
  }

  // ---------- rules ----------
  calculateNextTurn(): void {
    const numberAlive = this.adjacentCells.filter((adjacent) => adjacent.getAlive()).length;
    const isLonely = numberAlive <= 2;
    const isCrowded = numberAlive > 3;
    if (this.aliveThisTurn) {
      this.aliveNextTurn = !isLonely && !isCrowded;
    } else {
      this.aliveNextTurn = numberAlive === 3;
    }
  }
  startNextTurn(): void {
    this.aliveThisTurn = this.aliveNextTurn;
  }
}
