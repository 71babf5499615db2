const LONELY = 2;
const CROWDED = 3;
const PARENTS = 3;

export class Cell {
  private active = false;
  private activeSoon = false;
  private readonly peers: Cell[] = [];

  addPeer(peer: Cell): void {
    this.peers.push(peer);
  }

  isActive(): boolean {
    return this.active;
  }

  setActive(active: boolean): void {
    this.active = active;
  }

  stage(): void {
    const activePeers = this.peers.filter((peer) => peer.isActive()).length;
    if (this.active) {
      this.activeSoon = activePeers > LONELY && activePeers <= CROWDED;
    } else {
      this.activeSoon = activePeers === PARENTS;
    }
  }

  publish(): void {
    this.active = this.activeSoon;
  }
}
