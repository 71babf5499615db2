export class Cell {
    private occupied = false;
    private occupiedAfter = false;
    private group: Cell[] = [];

    join(c : Cell) { this.group.push(c); }
    isOccupied() { return this.occupied; }
    switchOver() { this.occupied = !this.occupied; }

    before() {
        let k = 0;
        let people = 0;
        while ( k < this.group.length ) {
            if ( this.group[k].isOccupied() ) { people++; }
            k++;
        }
        this.occupiedAfter = ( people == 3 ) || ( people == 2 && this.occupied );
    }

    after() { this.occupied = this.occupiedAfter; }
}
