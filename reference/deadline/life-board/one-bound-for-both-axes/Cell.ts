export class Cell{
    private alive:boolean=false;
    private after:boolean=false;
    private neighbours:Cell[]=[];

    public isAlive():boolean{
        return this.alive;
    }
    public setAlive(a:boolean):void{
        this.alive=a;
    }
    public addCell(c:Cell):void{
        this.neighbours.push(c);
    }
    public calculate():void{
        let cnt:number=0;
        for(const n of neighbours){
            if(n.isAlive()){cnt++;}
        }
        if(cnt<2||cnt>3){this.after=false;}
        else if(cnt==3){this.after=true;}
        else{this.after=this.alive;}
    }
    public change():void{
        this.alive=this.after;
    }
}
