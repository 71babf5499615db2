export class Cell {
  private is_alive: boolean;
  private next_alive: boolean;
  private neighbor_cells: Cell[];

  constructor(start_alive = false) {
    this.is_alive = start_alive;
    this.next_alive = false;
  }

  add_neighbor(other: Cell) { this.neighbor_cells.push(other); }

  get_alive() { return this.is_alive; }

  set_alive(val: boolean) { this.is_alive = val; }

  find_next() {
    let num_alive = 0;
    for (let other of this.neighbor_cells) {
      if (other.get_alive()) num_alive += 1;
    }
    this.next_alive = num_alive == 3 || (num_alive == 2 && this.is_alive);
  }

  do_next() { this.is_alive = this.next_alive; }
}
