export class Cell {
  private front = false;
  private back = false;
  private peers: Cell[] = [];
  private label: string;

  constructor(label: string) {
    this.label = label;
  }

  show(): boolean {
    return this.front;
  }

  draw(value: boolean): void {
    this.front = value;
  }

  addPeer(peer: Cell): void {
    this.peers.push(peer);
  }

  render(): void {
    const active = this.peers.filter((p) => p.show());
    this.back = active.length == 3 || (active.length == 2 && this.front);
  }

  swap(): void {
    this.back = this.front;
  }

  debug(): string {
    return `${this.label} is ${this.front} with ${this.peers.length} peers`;
  }
}
