export class Cell{
  private on:boolean;
  private on2:boolean=false;
  private nbrs:Cell[]=[];
  private id:number; //for debugging
  constructor(on:boolean,id:number){
    this.on=on;
    this.id=id;
  }
  isOn():boolean{return this.on;}
  setOn(b:boolean){this.on=b;}
  add(c:Cell){this.nbrs.push(c);}
  check(){
    let t=0;
    let i=0;
    while(i<this.nbrs.length){
      if(this.nbrs[i].isOn()){t++;}
      i++;
    }
    if(this.on){
      this.on2=(t>=2&&t<3);
    }else{
      this.on2=(t==3);
    }
  }
  change(){this.on=this.on2;}
}
