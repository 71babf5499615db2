// Celda del juego de la vida
export class Cell {
  private viva: boolean;
  private siguiente: boolean = false;
  public vecinos: Cell[] = [];

  constructor(viva: boolean) {
    this.viva = viva;
  }

  agregar(otra: Cell): void {
    this.vecinos.push(otra);
  }

  estaViva(): boolean {
    return this.viva;
  }

  poner(valor: boolean): void {
    this.viva = valor;
  }

  calcular(): void {
    let cuenta = 0;
    this.vecinos.forEach(function (v) {
      if (v.estaViva()) {
        cuenta += 1;
      }
    });
    if (this.viva) {
      this.siguiente = !(cuenta < 2 || cuenta > 3);
    } else {
      this.siguiente = cuenta === 3;
    }
  }

  avanzar(): void {
    this.viva = this.siguiente;
  }
}
