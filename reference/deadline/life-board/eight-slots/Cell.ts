// A cell for the game of life
export class Cell {
    private now: boolean = false;
    private later: boolean = false;
    // always 8 spots, null means off the board
    private around: (Cell | null)[] = [null, null, null, null, null, null, null, null];

    // put a neighbour in one of the spots
    setSpot(spot: number, cell: Cell): void {
        this.around[spot] = cell;
    }

    read(): boolean {
        return this.now;
    }

    write(value: boolean): void {
        this.now = value;
    }

    // the rules!!
    decide(): void {
        let living = 0;
        for (let s = 0; s < 8; s++) {
            const n = this.around[s];
            if (n !== null && n.read()) {
                living = living + 1;
            }
        }
        if (living < 2) {
            this.later = false; // lonely
        } else if (living === 2) {
            this.later = this.now; // stays the same
        } else if (living === 3) {
            this.later = true;
        } else {
            this.later = false; // crowded
        }
    }

    change(): void {
        this.now = this.later;
    }
}
