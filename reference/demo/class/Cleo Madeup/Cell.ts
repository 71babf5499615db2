class Cell {
  private x = true; // x_x means dead
  private y = true; // dead tomorrow?
  private homies: (Cell | undefined)[] = [];

  yo(dude: Cell | undefined) { this.homies.push(dude); }
  rip() { return this.x; }
  zap(dead: boolean) { this.x = dead; }

  hmm() {
    let pos = 0;
    for (const dude of this.homies) {
      if (dude !== undefined && !dude.rip()) pos++;
    }
    if (this.x) this.y = pos != 3;
    else this.y = pos < 2 || pos > 3;
  }

  doIt() { this.x = this.y; }
}

export { Cell };
