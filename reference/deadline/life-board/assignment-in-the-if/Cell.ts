export class Cell {
  private alive:boolean=false
  private aliveNext:boolean=false
  private buddies:Cell[]=[]

  addBuddy(buddy){
    this.buddies.push(buddy)
  }
  amIAlive(){
    return this.alive
  }
  setTo(x:boolean){
    this.alive=x
  }
  toggle(){
    if(this.alive=true){
      this.alive=false
    }else{
      this.alive=true
    }
  }
  getReady(){
    let x=0
    for(let b of this.buddies){ if(b.amIAlive()){x++} }
    //console.log(x)
    if(x==3){this.aliveNext=true}
    else if(x==2){this.aliveNext=this.alive}
    else{this.aliveNext=false}
  }
  doIt(){
    this.alive=this.aliveNext
  }
}
