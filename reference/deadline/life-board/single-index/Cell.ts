export class Cell {
  private value = false;
  private nextValue = false;
  private peers: Cell[] = [];

  getValue(): boolean {
    return this.value;
  }

  setValue(v: boolean): void {
    this.value = v;
  }

  invert(): void {
    this.value = !this.value;
  }

  addPeer(p: Cell): void {
    this.peers.push(p);
  }

  // B3/S23
  precompute(): void {
    const k = this.peers.map((p) => +p.value).reduce((a, b) => a + b, 0);
    const allowed = this.value ? [2, 3] : [3];
    this.nextValue = allowed.indexOf(k) !== -1;
  }

  iterate(): void {
    this.value = this.nextValue;
  }
}
