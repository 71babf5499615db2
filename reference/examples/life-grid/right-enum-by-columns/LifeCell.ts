import { Cell } from './Cell';

enum State {
  Alive,
  Dead,
}

const LONELY = 1;
const CROWDED = 4;
const PARENTS = 3;

function nextState(state: State, count: number): State {
  if (state === State.Dead) {
    return count === PARENTS ? State.Alive : State.Dead;
  }
  return count <= LONELY || count >= CROWDED ? State.Dead : State.Alive;
}

export class LifeCell implements Cell {
  private today: State = State.Dead;
  private tomorrow: State = State.Dead;
  private nextDoor: Cell[] = [];

  private get liveNextDoor(): number {
    return this.nextDoor.filter((cell) => cell.isAlive()).length;
  }

  isAlive(): boolean {
    return this.today === State.Alive;
  }

  toggle(): void {
    if (this.today === State.Alive) {
      this.today = State.Dead;
    } else {
      this.today = State.Alive;
    }
  }

  die(): void {
    this.today = State.Dead;
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor = this.nextDoor.concat([neighbor]);
  }

  plan(): void {
    this.tomorrow = nextState(this.today, this.liveNextDoor);
  }

  act(): void {
    this.today = this.tomorrow;
  }
}
