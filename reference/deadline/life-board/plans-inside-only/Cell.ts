export class Cell {
  #alive: boolean;
  #staged = false;
  #peers = new Array<Cell>();

  constructor({ alive }: { alive: boolean }) {
    this.#alive = alive;
  }

  get alive(): boolean {
    return this.#alive;
  }

  addPeer(peer: Cell): void {
    this.#peers.push(peer);
  }

  toggle(): void {
    this.#alive = !this.#alive;
  }

  stage(): void {
    let livePeers = 0;
    for (const peer of this.#peers) livePeers += +peer.alive;
    this.#staged = livePeers === 3 || (this.#alive && livePeers === 2);
  }

  publish(): void {
    this.#alive = this.#staged;
  }
}
