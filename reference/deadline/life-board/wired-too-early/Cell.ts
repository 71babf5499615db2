export class Cell {
  private breathing = false;
  private survives = false;
  private colony: Cell[] = [];

  introduce(other: Cell | undefined): void {
    if (other !== undefined) {
      this.colony.push(other);
    }
  }

  isBreathing(): boolean {
    return this.breathing;
  }

  setBreathing(yes: boolean): void {
    this.breathing = yes;
  }

  sense(): void {
    let company = 0;
    for (const other of this.colony) {
      company = other.breathing ? company + 1 : company;
    }
    const stays = this.breathing && company >= 2 && company <= 3;
    const born = !this.breathing && company === 3;
    this.survives = stays || born;
  }

  evolve(): void {
    this.breathing = this.survives;
  }
}
