export class Cell {
private alive:boolean=false;
private alive2:boolean=false; //next one
private arr:Cell[]=[];

  getalive(){
    return this.alive;
  }
  setalive(x:boolean){
  this.alive=x;
  }
  add(x:Cell){
    this.arr.push(x);
  }

  swap(){
    if(this.alive==true){
      this.alive=false;
    }
    if(this.alive==false){
      this.alive=true;
    }
  }

  check(){
    var num=0;
    for(var i=0;i<this.arr.length;i++){
      if(this.arr[i].getalive()==true){num++;}
    }
    this.alive2=false;
    if(this.alive==true){
        if(num<=2 && num>=3){
        this.alive2=true;
        }
    }
    else{
      if(num==3){this.alive2=true;}
    }
  }
  finish(){
    this.alive=this.alive2;
  }
}
