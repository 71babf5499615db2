export class Cell {
  private a=false
  private b=false
  private n:Cell[]=[]
  add(c:Cell){this.n.push(c)}
  val(){return this.a}
  put(v:boolean){this.a=v}
  flip(){this.a=this.a}
  calc(){
    let t=0
    for(let c of this.n) if(c.a) t++
    this.b=this.a?t==2||t==3:t==3
  }
  go(){this.a=this.b}
}
