export class Cell {
  private lit: boolean = false
  private litNext: boolean = false
  private ring: Cell[] = []

  isLit(): boolean { return this.lit }

  light(on: boolean): void { this.lit = on }

  toggle(): void { this.lit = !this.lit }

  addToRing(c: Cell): void { this.ring = this.ring.concat(c) }

  phase1(): void {
    let s = 0
    for (let c of this.ring) if (c.lit) s++
    this.litNext = this.lit ? s >= 2 && s <= 3 : s == 3
  }

  phase2(): void { this.lit = this.litNext }
}
