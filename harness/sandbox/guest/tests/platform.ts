// What chai, fast-check and test files expect of their platform, and QuickJS lacks. It is loaded before they are.
import { fixChanceAndTime, supplyGlobals } from '../globals';
import { Printout } from '../printing';

const timers = new Map<number, { readonly at: number; readonly fire: () => void }>();
let [time, timersMade] = [0, 0];

function setTimeout(work: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number {
  timers.set(++timersMade, { at: time + Number(delay), fire: () => work(...args) });
  return timersMade;
}

/** Fires the timer that is due first, without any waiting. Says whether there was one. */
export function fireNextTimer(): boolean {
  const [next] = [...timers].sort(([, a], [, b]) => a.at - b.at);
  if (!next) return false;
  timers.delete(next[0]);
  time = next[1].at;
  next[1].fire();
  return true;
}

const rewind = fixChanceAndTime(globalThis);

/** Each test begins with the same chance, the same clock, and no timers. */
export function resetPlatform(): void {
  rewind();
  timers.clear();
}

supplyGlobals(globalThis, new Printout());
Object.assign(globalThis, {
  setTimeout,
  setImmediate: (work: () => void) => setTimeout(work),
  clearTimeout: (timer: number) => timers.delete(timer),
  queueMicrotask: (work: () => void) => void Promise.resolve().then(work),
  Event: class {
    constructor(readonly type: string) {}
  },
  EventTarget: class {
    addEventListener(): void {}
    dispatchEvent(): void {}
  },
});
