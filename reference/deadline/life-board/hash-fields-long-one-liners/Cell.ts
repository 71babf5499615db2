export class Cell {
  #cur = false; #nxt = false
  #nbrs: (Cell | undefined)[] = []
  get alive() { return this.#cur }
  set alive(v: boolean) { this.#cur = v }
  link(...cs: (Cell | undefined)[]) { this.#nbrs = cs }
  prep() { const n = this.#nbrs.reduce((t, c) => t + (c?.alive ? 1 : 0), 0); this.#nxt = n === 3 || (n === 2 && this.#cur) }
  flip() { this.#cur = !this.#cur }
  tick() { this.#cur = this.#nxt }
}
