import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private g: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i=0;i<rows;i++){
    this.g.push([]);
    for (let j=0;j<cols;j++){
    this.g[i].push(new LifeCell());
    }}
    for (let i=0;i<rows;i++){
    for (let j=0;j<cols;j++){
    for (let k=i-1;k<=i+1;k++){
    for (let l=j-1;l<=j+1;l++){
    if (k>0 && l>0 && k<rows && l<cols){
    if (k!=i || l!=j){
    this.g[i][j].addNeighbor(this.g[k][l]);
    }}}}}}
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }

  plan(): void {
    for (let r of this.g){
    for (let c of r){
    c.plan();
    }}
  }

  act(): void {
    for (let r of this.g){
    for (let c of r){
    c.act();
    }}
  }
}
