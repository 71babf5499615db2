export class Cell {
  private value: boolean
  private queued = false
  private peers: Cell[] = []

  constructor(value = false) {
    this.value = value
  }

  lives = () => this.value
  load = (value: boolean) => { this.value = value }
  addPeer = (peer: Cell) => { this.peers.push(peer) }

  queue() {
    const { length } = this.peers.filter(p => p.lives())
    this.queued = (this.value ? [2, 3] : [3]).includes(length)
  }

  flush() {
    this.value = this.queued
  }
}
