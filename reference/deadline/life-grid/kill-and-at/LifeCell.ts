import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private flag = false;
  private savedFlag = false;
  private group: Cell[] = [];

  isAlive = (): boolean => this.flag;

  toggle = (): void => {
    this.flag = !this.flag;
  };

  kill = (): void => {
    this.flag = false;
  };

  addNeighbor = (other: Cell): void => {
    this.group.push(other);
  };

  plan = (): void => {
    const { length } = this.group.filter((member) => member.isAlive());
    this.savedFlag = length === 3 || (length === 2 && this.flag);
  };

  act = (): void => {
    this.flag = this.savedFlag;
  };
}
