import { Cell } from './Cell'
export class LifeBoard {
  #b: Cell[][]
  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(ws: number | boolean[][], h = 0) {
    const s: boolean[][] = typeof ws === 'number' ? Array.from({ length: h }, () => Array(ws).fill(false)) : ws
    const b = this.#b = s.map(row => row.map(v => { const c = new Cell(); c.alive = v; return c }))
    b.forEach((row, i) => row.forEach((c, j) => c.link(b[i-1]?.[j-1], b[i-1]?.[j], b[i-1]?.[j+1], row[j-1], row[j+1], b[i+1]?.[j-1], b[i+1]?.[j], b[i+1]?.[j+1])))
  }
  nextGeneration(): void { const all = this.#b.flat(); all.forEach(c => c.prep()); all.forEach(c => c.tick()) }
  setState(newState: boolean[][]): void { this.#b.forEach((row, i) => row.forEach((c, j) => { c.alive = newState[i][j] })) }
  getState(currentState: boolean[][]): void { this.#b.forEach((row, i) => row.forEach((c, j) => { currentState[i][j] = c.alive })) }
  toggleState(r: number, c: number): void { this.#b[r][c].flip() }
  toString() { return this.#b.map(r => r.map(c => c.alive ? '#' : '.').join('')).join('\n') }
}

// blinker test
const t = new LifeBoard(3, 3)
t.toggleState(1, 0); t.toggleState(1, 1); t.toggleState(1, 2)
t.nextGeneration()
console.log(t.toString())
