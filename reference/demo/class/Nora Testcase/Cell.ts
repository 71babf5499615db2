const FATE = { live: '..##.....', dead: '...#.....' }

export class Cell {
  private today = false
  private tomorrow = false
  private readonly peers: Cell[] = []

  adopt(peers: Iterable<Cell>): this {
    this.peers.push(...peers)
    return this
  }

  valueOf(): boolean {
    return this.today
  }

  reset(to: boolean): this {
    this.today = to
    return this
  }

  dusk(): void {
    const table = FATE[this.today ? 'live' : 'dead']
    let tally = 0
    for (const peer of this.peers) {
      tally += +peer.today
    }
    this.tomorrow = table[tally] === '#'
  }

  dawn(): void {
    this.today = this.tomorrow
  }

  toString(): string {
    return this.today ? '#' : '.'
  }
}
