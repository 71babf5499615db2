export class Cell {
    private alive : boolean;
    private aliveNextTime : boolean = false;
    private neighbours : Cell[] = [];
    private tally : number = 0;

    constructor ( alive : boolean ) {
        this.alive = alive;
    }

    isAlive () : boolean {
        return this.alive;
    }

    setAlive ( alive : boolean ) {
        this.alive = alive;
    }

    newNeighbour ( cell : Cell ) {
        this.neighbours.push( cell );
    }

    countUp () {
        for ( let i = 0; i < this.neighbours.length; i++ ) {
            if ( this.neighbours[i].isAlive() ) {
                this.tally++;
            }
        }
    }

    chooseNext () {
        this.countUp();
        if ( this.tally == 3 || ( this.tally == 2 && this.alive ) ) {
            this.aliveNextTime = true;
        }
        else {
            this.aliveNextTime = false;
        }
    }

    goToNext () {
        this.alive = this.aliveNextTime;
    }
}
