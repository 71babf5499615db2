export class Cell {
  private breathing = false;
  private breathingNext = false;
  private peers: Cell[] = [];

  /* neighbours go both ways */
  pairWith(peer: Cell): void {
    this.peers.push(peer);
    peer.peers.push(this);
  }

  peek(): boolean {
    return this.breathing;
  }

  poke(breathing: boolean): void {
    this.breathing = breathing;
  }

  /* B3/S23 */
  predict(): void {
    let n = 0;
    for (const peer of this.peers) {
      n += peer.breathing ? 1 : 0;
    }
    this.breathingNext = n === 3 || (this.breathing && n === 2);
  }

  become(): void {
    this.breathing = this.breathingNext;
  }
}
