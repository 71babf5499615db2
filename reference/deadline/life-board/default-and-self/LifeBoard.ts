import { Cell } from './Cell'

class LifeBoard {
  private items: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(input: number | boolean[][], h = 0) {
    const [width, height] = typeof input === 'number' ? [input, h] : [input[0].length, input.length]
    this.items = [...Array(height)].map(() => [...Array(width)].map(() => new Cell()))
    this.each((cell, r, c) => cell.setPeers(this.peersOf(r, c)))
    if (typeof input !== 'number') this.setState(input)
  }

  private each(fn: (cell: Cell, r: number, c: number) => void) {
    this.items.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)))
  }

  private peersOf(r: number, c: number) {
    const result: Cell[] = []
    for (const dr of [-1, 0, 1]) {
      for (const dc of [-1, 0, 1]) {
        const peer = this.items[r + dr]?.[c + dc]
        if (peer) result.push(peer)
      }
    }
    return result
  }

  nextGeneration(): void {
    this.each(cell => cell.queue())
    this.each(cell => cell.flush())
  }

  setState(newState: boolean[][]): void {
    this.each((cell, r, c) => cell.setActive(newState[r][c]))
  }

  getState(currentState: boolean[][]): void {
    this.each((cell, r, c) => { currentState[r][c] = cell.isActive() })
  }

  toggleState(r: number, c: number): void {
    const cell = this.items[r][c]
    cell.setActive(!cell.isActive())
  }
}

export default LifeBoard
