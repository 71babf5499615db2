import type { Cell } from "./Cell";

export class LifeCell implements Cell {
  private _alive = false;
  private _queued = false;
  private _peers: Cell[] = [];

  isAlive = (): boolean => this._alive;

  toggle(): void {
    this._alive = !this._alive;
  }

  die(): void {
    this._alive = false;
  }

  addNeighbor(peer: Cell): void {
    this._peers = [...this._peers, peer];
  }

  plan(): void {
    const livePeers = this._peers.filter((p) => p.isAlive);
    const allowed = this._alive ? [2, 3] : [3];
    this._queued = allowed.includes(livePeers.length);
  }

  act(): void {
    this._alive = this._queued;
  }
}
