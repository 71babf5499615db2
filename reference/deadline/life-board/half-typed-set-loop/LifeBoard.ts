import {Cell} from './Cell'

export class LifeBoard {
  private b: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(x: number | boolean[][], h = 0) {
    const s: boolean[][] = typeof x == 'number' ? Array(h).fill(Array(x).fill(false)) : x
    this.b = s.map(r => r.map(v => new Cell(v)))
    const R = s.length, C = s[0].length
    for (let i=0; i<R; i++) for (let j=0; j<C; j++) {
      for (let p=i-1; p<=i+1; p++) for (let q=j-1; q<=j+1; q++) {
        if (p==i && q==j) continue
        if (p>0 && q>0 && p<R && q<C) this.b[i][j].add(this.b[p][q])
      }
    }
  }

  nextGeneration(): void {
    this.b.flat().forEach(c => c.calc())
    this.b.flat().forEach(c => c.upd())
  }

  setState(newState: boolean[][]): void {
    for (let i=0; i<newState.length; i++) {
      for (let j=0; j<newSt
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i=0; i<this.b.length; i++) {
      for (let j=0; j<this.b[i].length; j++) currentState[i][j] = this.b[i][j].get()
    }
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].flip()
  }
}
