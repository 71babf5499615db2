export class Cell {
   private a = false;   // alive
   private b = false;   // alive next
   private n: Cell[] = [];

   hook( other: Cell ) {
      if ( other != undefined ) this.n.push( other );
   }
   peek() { return this.a; }
   poke( v: boolean ) { this.a = v; }

   rules() {
      let live = 0;
      for ( const other of this.n ) {
         if ( other.peek() ) live += 1;
      }
      this.b = this.a ? ( live > 1 && live < 4 ) : ( live == 3 );
   }
   swap() { this.a = this.b; }
}
