export class Cell {
  private active = false
  private queued = false
  private peers: Cell[] = []

  isActive = () => this.active

  setActive = (value: boolean) => {
    this.active = value
  }

  setPeers = (peers: Cell[]) => {
    this.peers = peers
  }

  queue = () => {
    const { length } = this.peers.filter(p => p.isActive())
    this.queued = length === 3 || (this.active && length === 2)
  }

  flush = () => {
    this.active = this.queued
  }
}
