export class Cell {
  private state = false;
  private futureState = false;
  private compass: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  setDirection(slot: number, cell: Cell | null): void { this.compass[slot] = cell; }
  hasLife(): boolean { return this.state; }
  giveLife(life: boolean): void { this.state = life; }

  predict(): void {
    let lives = 0;
    for (let slot = 0; slot < 8; slot++) {
      if (this.compass[slot]?.hasLife()) lives++;
    }
    this.futureState = lives === 3 || (lives === 2 && this.state);
  }

  step(): void { this.state = this.futureState; }
}
