export class Cell {
  private next_state = false;
  private neighbor_cells: Cell[] = [];

  constructor(private curr_state: boolean) {}

  get_state() { return this.curr_state; }
  set_state(val: boolean) { this.curr_state = val; }
  flip() { this.curr_state = !this.curr_state; }
  add_neighbor(cell: Cell) { this.neighbor_cells.push(cell); }

  find_next() {
    let alive_count = 0;
    for (let cell of this.neighbor_cells) {
      if (cell.curr_state) {
        alive_count += 1;
      }
    }
    if (this.curr_state) {
      this.next_state = [2, 3].includes(alive_count);
    } else {
      this.next_state = alive_count === 3;
    }
  }

  use_next() { this.curr_state = this.next_state; }
}
