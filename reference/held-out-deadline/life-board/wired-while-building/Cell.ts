export class Cell {
  private active: boolean;
  private queued: boolean;
  private links: Cell[];

  constructor() {
    this.active = false;
    this.queued = false;
    this.links = [];
  }

  isActive() {
    return this.active;
  }

  setActive(active: boolean) {
    this.active = active;
  }

  addLink(link?: Cell) {
    if (link) this.links = [...this.links, link];
  }

  handleTick() {
    const { length } = this.links.filter(link => link.isActive());
    this.queued = length === 3 ? true : length === 2 ? this.active : false;
  }

  render() {
    this.active = this.queued;
  }
}
