export class Cell {
  private current: boolean = false;
  private next: boolean = false;
  private adjacentCells: Cell[] = [];

  addAdjacent(adjacentCell: Cell): void {
    this.adjacentCells.push(adjacentCell);
  }

  numberOfLiveAdjacent(): number {
    return this.adjacentCells.filter((adjacentCell) => adjacentCell.current).length;
  }

  getCurrent(): boolean {
    return this.current;
  }

  setCurrent(value: boolean): void {
    this.current = value;
  }

  setNext(value: boolean): void {
    this.next = value;
  }

  copyNextToCurrent(): void {
    this.current = this.next;
  }
}
