export class Cell {
  private healthy = false;
  private healthyTomorrow = false;
  private community: Cell[] = [];

  isHealthy() {
    return this.healthy;
  }

  setHealthy(healthy: boolean) {
    this.healthy = healthy;
  }

  welcome(newcomer: Cell) {
    this.community.push(newcomer);
  }

  predict() {
    const size = this.community.filter((member) => member.healthy).length;
    const lonely = size < 2;
    const crowded = size > 3;
    this.healthyTomorrow = this.healthy ? !lonely && !crowded : size === 3;
  }

  age() {
    this.healthy = this.healthyTomorrow;
  }
}
