export class Cell {
private alive=false;
private alive2=false;
private list:Cell[]=[];

add(c:Cell){
this.list.push(c);
}
  getAlive(){return this.alive;}
  setAlive(x:boolean){this.alive=x;}

next(){
  let n=0;
  for(let c of this.list){
  if(c.getAlive()){n++;}
  }
    if(n==3||(n==2&&this.alive){
    this.alive2=true;
    }
  else{
    this.alive2=false;}
}
next2(){
    this.alive=this.alive2;
}
}
