export class Cell {
  private upcoming = false;
  private links: Cell[] = [];
  private present: boolean;
  private label: string;

  constructor(present: boolean, label: string) {
    this.present = present;
    this.label = label;
  }

  value(): boolean {
    return this.present;
  }

  invert(): void {
    this.present = !this.present;
  }

  linkTo(cell: Cell): void {
    this.links.push(cell);
  }

  stage(): void {
    const n = this.links.map(l => l.value()).filter(v => v).length;
    // console.log(this.label, n);
    this.upcoming = this.present ? n === 2 || n === 3 : n === 3;
  }

  publish(): void {
    this.present = this.upcoming;
  }
}
