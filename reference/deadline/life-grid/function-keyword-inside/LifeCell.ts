import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private active = false
  private queued = false
  private buddies: Cell[] = []

  isAlive() {
    return this.active
  }

  toggle() {
    this.active = !this.active
  }

  die() {
    this.active = false
  }

  addNeighbor(buddy: Cell) {
    this.buddies.push(buddy)
  }

  function howMany() {
    return this.buddies.filter(b => b.isAlive()).length
  }

  plan() {
    let n = this.howMany()
    this.queued = n == 3 || this.active && n == 2
  }

  act() {
    this.active = this.queued
  }
}
