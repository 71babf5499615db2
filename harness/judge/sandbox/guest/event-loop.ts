// Node's timers on a clock of our own, which jumps ahead whenever there is nothing else to do. So no test ever waits.
type Work = (...args: unknown[]) => void;

class Timer {
  at = 0;
  private readonly id = ++timersMade;
  constructor(
    readonly run: () => void,
    readonly delay: number,
    readonly repeats = false,
  ) {}

  refresh(): this {
    this.at = Math.floor(time) + this.delay;
    timers.delete(this);
    timers.add(this);
    return this;
  }
  [Symbol.toPrimitive](): number {
    return this.id;
  }
  ref(): this {
    return this;
  }
  unref(): this {
    return this;
  }
  hasRef(): boolean {
    return true;
  }
}

/** The clock moves on this much when it is read, so that a loop that waits for it ends. */
const MILLISECONDS_A_READING = 0.01;
const timers = new Set<Timer>();
const immediates = new Set<Timer>();
const ticks: (() => void)[] = [];
let time = 0;
let timersMade = 0;

/** Forgets whatever an earlier loading left waiting. */
export function resetEventLoop(): void {
  timers.clear();
  immediates.clear();
  ticks.length = time = 0;
}

export function now(): number {
  return (time += MILLISECONDS_A_READING);
}

function timer(repeats: boolean): (work: Work, delay?: number, ...args: unknown[]) => Timer {
  return (work, delay = 1, ...args) => {
    if (typeof work !== 'function') throw new TypeError('The "callback" argument must be of type function.');
    return new Timer(
      () => work(...args),
      delay >= 1 && delay < 2 ** 31 ? Math.floor(delay) : 1,
      repeats,
    ).refresh();
  };
}

/** @param timer The timer itself, or its number. */
function clear(timer: Timer | number): void {
  for (const each of timers) if (Number(each) === Number(timer)) timers.delete(each);
}

export function wait(delay: number, value?: unknown): Promise<unknown> {
  return new Promise((resolve) => TIMERS.setTimeout(resolve, delay, value));
}

export const TIMERS = {
  setTimeout: Object.assign(timer(false), { [Symbol.for('nodejs.util.promisify.custom')]: wait }),
  setInterval: timer(true),
  setImmediate(work: Work, ...args: unknown[]): Timer {
    const immediate = new Timer(() => work(...args), 0);
    immediates.add(immediate);
    return immediate;
  },
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: (each: Timer): void => void immediates.delete(each),
  queueMicrotask(work: () => void): void {
    // What a microtask throws is an uncaught error, and no rejection.
    Promise.resolve()
      .then(work)
      .catch((error: unknown) =>
        nextTick(() => {
          throw error;
        }),
      );
  },
};

export function nextTick(work: Work, ...args: unknown[]): void {
  ticks.push(() => work(...args));
}

/** Runs what comes next, and says whether there was anything. Promises are settled between two calls. */
export function runNext(onError: (error: unknown) => void): boolean {
  const first = ticks.shift() ?? takeTimer();
  for (let work = first; work; work = ticks.shift()) {
    try {
      work();
    } catch (error) {
      onError(error);
    }
  }
  return first !== undefined;
}

function takeTimer(): (() => void) | undefined {
  let earliest: Timer | undefined;
  for (const each of timers) if (!earliest || each.at < earliest.at) earliest = each;
  const [immediate] = immediates as Set<Timer | undefined>;
  if (immediate && !(earliest && earliest.at <= now())) return (immediates.delete(immediate), immediate.run);
  if (!earliest) return undefined;
  time = Math.max(time, earliest.at);
  if (earliest.repeats) earliest.refresh();
  else timers.delete(earliest);
  return earliest.run;
}
