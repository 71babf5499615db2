export class Cell
{
  private on : boolean;
  private onNext : boolean;
  private touching : Cell[];

  constructor()
  {
    this.on = false;
    this.onNext = false;
    this.touching = [];
  }

  isOn() : boolean
  {
    return this.on;
  }

  turn(on : boolean)
  {
    this.on = on;
  }

  connect(c : Cell)
  {
    this.touching[this.touching.length] = c;
  }

  calculate()
  {
    var k = 0;
    for (var t of this.touching)
    {
      k += Number(t.isOn());
    }
    this.onNext = (k == 3) || (this.on && k == 2);
  }

  finish()
  {
    this.on = this.onNext;
  }
}
