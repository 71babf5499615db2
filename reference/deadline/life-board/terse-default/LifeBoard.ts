import {Cell} from './Cell'

export default class LifeBoard {
  private g:Cell[][]=[]
  constructor(w:number,h:number)
  constructor(state:boolean[][])
  constructor(s:number|boolean[][],h=0){
    let w=typeof s=='number'?s:s[0].length
    if(typeof s!='number') h=s.length
    for(let i=0;i<h;i++){
      this.g[i]=[]
      for(let j=0;j<w;j++) this.g[i][j]=new Cell()
    }
    for(let i=0;i<h;i++) for(let j=0;j<w;j++){
      for(let u=i-1;u<=i+1;u++) for(let v=j-1;v<=j+1;v++){
        if(u<0||v<0||u>=h||v>=w) continue
        this.g[i][j].add(this.g[u][v])
      }
    }
    if(typeof s!='number') this.setState(s)
  }
  nextGeneration():void{
    this.g.forEach(r=>r.forEach(c=>c.calc()))
    this.g.forEach(r=>r.forEach(c=>c.go()))
  }
  setState(s:boolean[][]):void{
    this.g.forEach((r,i)=>r.forEach((c,j)=>c.put(s[i][j])))
  }
  getState(s:boolean[][]):void{
    this.g.forEach((r,i)=>r.forEach((c,j)=>s[i][j]=c.val()))
  }
  toggleState(r:number,c:number):void{
    this.g[r][c].flip()
  }
}
