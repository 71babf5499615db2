import type { Cell } from './Cell';

export class LifeCell implements Cell {

    private living : boolean = false ;
    private decision : boolean = false ;
    private watchList : Cell[] = [ ] ;

    isAlive( ) : boolean {
        return this.living ;
    }

    toggle( ) : void {
        this.living = ! this.living ;
    }

    die( ) : void {
        this.living = false ;
    }

    addNeighbor( neighbor : Cell ) : void {
        // Only living neighbours matter for the rules.
        if ( neighbor.isAlive( ) ) this.watchList.push( neighbor ) ;
    }

    plan( ) : void {
        const amount = this.watchList.length ;

        if ( this.living ) {
            this.decision = ( amount === 2 || amount === 3 ) ;
        } else {
            this.decision = ( amount === 3 ) ;
        }
    }

    act( ) : void {
        this.living = this.decision ;
    }
}
