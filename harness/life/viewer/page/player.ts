import type { ShownGame } from './game';

/** Generations a second. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, Infinity];
/** How far behind it may fall and still catch up. */
const SLACK_MILLISECONDS = 100;

/** Steps the game on a clock. */
export class Playback {
  speed = 10;
  /** Identifies the run that is going on, so that an earlier one knows to end. */
  private run?: object;

  constructor(
    private readonly game: ShownGame,
    private readonly shouldPause: () => boolean,
    private readonly onChange: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.run !== undefined;
  }

  pause(): void {
    this.run = undefined;
    this.onChange();
  }

  async play(): Promise<void> {
    const run = (this.run = {});
    this.onChange();
    for (let due = performance.now(); this.run === run;) {
      await this.game.step();
      if (this.run === run && (this.game.shown.fault || this.shouldPause())) return this.pause();
      due = Math.max(due + 1000 / this.speed, performance.now() - SLACK_MILLISECONDS);
      const wait = due - performance.now();
      if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
