import {Cell} from './Cell';

export class LifeBoard{
    private data:Cell[][]=[];

    constructor(w:number,h:number);
    constructor(state:boolean[][]);
    constructor(p:number|boolean[][],h=0){
        if(typeof p=="number"){
            this.init(h,p);
        }else{
            this.init(p.length,p[0].length);
            this.setState(p);
        }
    }
    private init(n:number,m:number):void{
        for(let i=0;i<n;i++){
            this.data[i]=new Array(m);
            for(let j=0;j<m;j++){this.data[i][j]=new Cell();}
        }
        for(let i=0;i<n;i++){
            for(let j=0;j<m;j++){
                for(let k=i-1;k<=i+1;k++){
                    for(let l=j-1;l<=j+1;l++){
                        if(k<0||k>=n){continue;}
                        if(l<0||l>=n){continue;}
                        if(k==i&&l==j){continue;}
                        this.data[i][j].addCell(this.data[k][l]);
                    }
                }
            }
        }
    }
    public nextGeneration():void{
        for(const r of this.data){for(const c of r){c.calculate();}}
        for(const r of this.data){for(const c of r){c.change();}}
    }
    public setState(newState:boolean[][]):void{
        for(let i=0;i<this.data.length;i++){
            for(let j=0;j<this.data[i].length;j++){
                this.data[i][j].setAlive(newState[i][j]);
            }
        }
    }
    public getState(currentState:boolean[][]):void{
        for(let i=0;i<this.data.length;i++){
            for(let j=0;j<this.data[i].length;j++){
                this.data[i][j].setAlive(currentState[i][j]);
            }
        }
    }
    public toggleState(r:number,c:number):void{
        this.data[r][c].setAlive(!this.data[r][c].isAlive());
    }
}
