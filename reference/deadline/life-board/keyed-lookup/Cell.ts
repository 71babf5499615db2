type Rule = (liveNeighbours: number) => boolean;

const survives: Rule = (n) => n === 2 || n === 3;
const spawns: Rule = (n) => n === 3;

export class Cell {
  private active: boolean;
  private queued: boolean;
  private links: Cell[];

  constructor({ active }: { active: boolean }) {
    this.active = active;
    this.queued = false;
    this.links = [];
  }

  isActive(): boolean {
    return this.active;
  }

  setActive(active: boolean): this {
    this.active = active;
    return this;
  }

  linkTo(cell: Cell): this {
    this.links = [...this.links, cell];
    return this;
  }

  queue(): void {
    const rule = this.active ? survives : spawns;
    this.queued = rule(this.links.filter((link) => link.isActive()).length);
  }

  render(): void {
    this.active = this.queued;
  }
}
