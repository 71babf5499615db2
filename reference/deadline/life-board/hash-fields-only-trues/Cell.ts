export class Cell {
  #alive = false;
  #upcoming = false;
  #peers: Cell[] = [];

  revive() { this.#alive = true; }
  kill() { this.#alive = false; }
  isAlive() { return this.#alive; }
  setPeers(peers: Cell[]) { this.#peers = peers; }

  evaluate() {
    let n = 0;
    for (const p of this.#peers) n += Number(p.#alive);
    switch (n) {
      case 2:
        this.#upcoming = this.#alive;
        break;
      case 3:
        this.#upcoming = true;
        break;
      default:
        this.#upcoming = false;
    }
  }

  tick() { this.#alive = this.#upcoming; }
}
