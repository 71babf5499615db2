// cell class, lab 6
export class Cell {
   private life = false;
   private newLife = false;
   private touching: Cell[] = [];

   touch(c: Cell) {
      this.touching.push(c);
   }

   hasLife() {
      return this.life;
   }

   setLife(l: boolean) {
      this.life = l;
   }

   toggle() {
      if (this.life == true) {
         this.life = false;
      }
      if (this.life == false) {
         this.life = true;
      }
   }

   // 3 = always alive, 2 = whatever it was
   rules() {
      let x = 0;
      for (let t of this.touching) {
         if (t.hasLife()) x++;
      }
      if (x == 3) this.newLife = true;
      else if (x == 2) this.newLife = this.life;
      else this.newLife = false;
   }

   finish() {
      this.life = this.newLife;
   }
}
