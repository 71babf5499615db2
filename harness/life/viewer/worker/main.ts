import type { WorkerAnswer, WorkerCommand } from '../protocol';
import { Session, type WorkerModule } from './stage';

/** What the grader's sandbox has too. The student's code is left with nothing else. */
const LANGUAGE =
  /^(globalThis|undefined|NaN|Infinity|is(NaN|Finite)|parse(Int|Float)|(en|de)codeURI(Component)?|(un)?escape|Object|Function|Boolean|Symbol|Number|BigInt|Math|Date|String|RegExp|JSON|Reflect|Proxy|Promise|Iterator|DataView|ArrayBuffer|(Weak)?(Map|Set)|WeakRef|(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|((Big)?(Int|Uint|Float)\d+(Clamped)?)?Array|constructor)$/;

/**
 * Takes the page, the network and storage out of the worker's reach, and gives the function that starts it.
 * The worker's Content-Security-Policy forbids the network as well.
 */
export function seal(): (isGrid: boolean, modules: readonly WorkerModule[]) => void {
  const post = postMessage.bind(globalThis) as (answer: WorkerAnswer, transfer: Transferable[]) => void;
  const listen = addEventListener.bind(globalThis);
  let owner: object | null = globalThis;
  for (; owner && owner !== Object.prototype; owner = Reflect.getPrototypeOf(owner)) {
    const foreign = Object.getOwnPropertyNames(owner).filter((name) => !LANGUAGE.test(name));
    for (const name of foreign) Reflect.deleteProperty(owner, name);
  }
  return (isGrid, modules) => {
    let stage: Session | undefined;
    listen('message', ({ data }: MessageEvent<WorkerCommand | Uint32Array>) => {
      // The first message is the loops' counters, which the page can read while this thread is stuck.
      if (!stage) {
        return void (stage = new Session(isGrid, modules, data as Uint32Array));
      }
      const answer = stage.perform(data as WorkerCommand);
      post(answer, answer.cells ? [answer.cells.buffer] : []);
    });
  };
}
