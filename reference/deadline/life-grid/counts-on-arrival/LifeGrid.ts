import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

interface Entry {
    row : number ;
    col : number ;
    cell : Cell ;
}

export class LifeGrid implements Grid {

    private entries : Entry[] = [ ] ;
    private perRow : number ;

    constructor( rows : number, cols : number ) {
        this.perRow = cols ;

        for ( let row = 0 ; row < rows ; row++ ) {
            for ( let col = 0 ; col < cols ; col++ ) {
                this.entries.push( { row : row, col : col, cell : new LifeCell( ) } ) ;
            }
        }

        // Two cells touch when they are exactly one step apart.
        for ( const a of this.entries ) {
            for ( const b of this.entries ) {
                if ( Math.max( Math.abs( a.row - b.row ), Math.abs( a.col - b.col ) ) === 1 ) {
                    a.cell.addNeighbor( b.cell ) ;
                }
            }
        }
    }

    cellAt( row : number, col : number ) : Cell {
        return this.entries[ row * this.perRow + col ].cell ;
    }

    plan( ) : void {
        for ( const entry of this.entries ) {
            entry.cell.plan ;
        }
    }

    act( ) : void {
        for ( const entry of this.entries ) {
            entry.cell.act( ) ;
        }
    }
}
