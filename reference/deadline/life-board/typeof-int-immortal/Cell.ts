export class Cell {
  private dead: boolean = true;
  private deadNext: boolean = true;
  private beside: Cell[] = [];

  putBeside(c: Cell) { this.beside.push(c) }

  alive() { return !this.dead }

  makeAlive(a: boolean) { this.dead = !a }

  getReady() {
    let notDead = 0
    this.beside.forEach((c) => { if (c.alive()) { notDead++ } })

    if (this.dead) {
      this.deadNext = notDead != 3
    }
    else {
      // dies of under and over population
      this.deadNext = notDead < 2 && notDead > 3
    }
  }

  nextTurn() { this.dead = this.deadNext }
}
