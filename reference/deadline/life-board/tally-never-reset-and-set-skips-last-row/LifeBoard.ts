import { Cell } from "./Cell";

export class LifeBoard {
    private cells : Cell[][] = [];
    private lastRow : number;
    private lastCol : number;

    constructor ( w : number, h : number );
    constructor ( state : boolean[][] );
    constructor ( x : number | boolean[][], h = 0 ) {
        this.lastRow = ( typeof x == "number" ? h : x.length ) - 1;
        this.lastCol = ( typeof x == "number" ? x : x[0].length ) - 1;

        for ( let r = 0; r <= this.lastRow; r++ ) {
            this.cells[r] = [];
            for ( let c = 0; c <= this.lastCol; c++ ) {
                this.cells[r][c] = new Cell( typeof x != "number" && x[r][c] );
            }
        }

        for ( let r = 0; r <= this.lastRow; r++ ) {
            for ( let c = 0; c <= this.lastCol; c++ ) {
                const up = r != 0, down = r != this.lastRow;
                const left = c != 0, right = c != this.lastCol;
                const cell = this.cells[r][c];
                if ( up )            cell.newNeighbour( this.cells[r-1][c] );
                if ( down )          cell.newNeighbour( this.cells[r+1][c] );
                if ( left )          cell.newNeighbour( this.cells[r][c-1] );
                if ( right )         cell.newNeighbour( this.cells[r][c+1] );
                if ( up && left )    cell.newNeighbour( this.cells[r-1][c-1] );
                if ( up && right )   cell.newNeighbour( this.cells[r-1][c+1] );
                if ( down && left )  cell.newNeighbour( this.cells[r+1][c-1] );
                if ( down && right ) cell.newNeighbour( this.cells[r+1][c+1] );
            }
        }
    }

    nextGeneration () : void {
        for ( const row of this.cells ) { for ( const cell of row ) { cell.chooseNext(); } }
        for ( const row of this.cells ) { for ( const cell of row ) { cell.goToNext(); } }
    }

    setState ( newState : boolean[][] ) : void {
        for ( let r = 0; r < this.lastRow; r++ ) {
            for ( let c = 0; c <= this.lastCol; c++ ) {
                this.cells[r][c].setAlive( newState[r][c] );
            }
        }
    }

    getState ( currentState : boolean[][] ) : void {
        for ( let r = 0; r <= this.lastRow; r++ ) {
            for ( let c = 0; c <= this.lastCol; c++ ) {
                currentState[r][c] = this.cells[r][c].isAlive();
            }
        }
    }

    toggleState ( r : number, c : number ) : void {
        this.cells[r][c].setAlive( !this.cells[r][c].isAlive() );
    }
}
