import { Cell } from './Cell';

export class LifeBoard {
    private town: Cell[][] = [];
    private H : number;
    private W : number;

    constructor(w: number, h: number);
    constructor(state: boolean[][]);
    constructor(widthOrState: number | boolean[][], h = 0) {
        if ( typeof widthOrState == 'number' ) { this.W = widthOrState; this.H = h; }
        else { this.W = widthOrState[0].length; this.H = widthOrState.length; }

        while ( this.town.length < this.H ) {
            let street : Cell[] = [];
            while ( street.length < this.W ) { street.push(new Cell()); }
            this.town.push(street);
        }

        let r = 0;
        let c = 0;
        while ( r < this.H ) {
            while ( c < this.W ) {
                this.tryJoin(r, c, r-1, c-1); this.tryJoin(r, c, r-1, c); this.tryJoin(r, c, r-1, c+1);
                this.tryJoin(r, c, r, c-1); this.tryJoin(r, c, r, c+1);
                this.tryJoin(r, c, r+1, c-1); this.tryJoin(r, c, r+1, c); this.tryJoin(r, c, r+1, c+1);
                c++;
            }
            r++;
        }

        if ( typeof widthOrState != 'number' ) { this.setState(widthOrState); }
    }

    private tryJoin(r : number, c : number, r2 : number, c2 : number) {
        if ( r2 >= 0 && c2 >= 0 && r2 < this.H && c2 < this.W ) { this.town[r][c].join(this.town[r2][c2]); }
    }

    nextGeneration(): void {
        for ( let house of this.town.flat() ) { house.before(); }
        for ( let house of this.town.flat() ) { house.after(); }
    }

    setState(newState: boolean[][]): void {
        let r = 0;
        while ( r < this.H ) {
            let c = 0;
            while ( c < this.W ) {
                if ( newState[r][c] ) { this.toggleState(r, c); }
                c++;
            }
            r++;
        }
    }

    getState(currentState: boolean[][]): void {
        let r = 0;
        while ( r < this.H ) {
            let c = 0;
            while ( c < this.W ) {
                currentState[r][c] = this.town[r][c].isOccupied();
                c++;
            }
            r++;
        }
    }

    toggleState(r: number, c: number): void {
        this.town[r][c].switchOver();
    }
}
