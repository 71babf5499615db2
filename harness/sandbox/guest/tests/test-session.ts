import * as fc from 'fast-check';
import type { Game } from '../../../../spec/life/game';
import { busiestLoop, STAND_IN_NAMES, type Module, type Probe } from '../../../compile/program';
import { FROM_NODE, libraryName, NODE_MODULES } from '../../../compile/test-libraries';
import { Loader, type Factory } from '../loader';
import type { Setting } from '../setting';
import { runNext } from './event-loop';
import { failureOf } from './failures';
import { authorOf, guardBuiltIns } from './guard';
import { asModule, LIBRARY_MODULES } from './libraries';
import { MochaRun } from './mocha-run';
import { formatWith, printout, seedChance } from './platform';
import type { Loading, Target, TestReply, TestRequest } from './protocol';

type TestFactory = (
  module: { exports: object },
  require: (specifier: string) => unknown,
  names: object,
) => void;

/** Can be called, constructed and read from in any way, so that a file can be loaded with no solution to hand. */
const ANYTHING: unknown = new Proxy(function () {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive ? () => 1 : key === Symbol.iterator ? () => [].values() : ANYTHING,
  apply: () => ANYTHING,
  construct: () => ANYTHING as object,
});

/** Runs test files with mocha, inside the sandbox. It serves one loading and one run. */
export class TestSession {
  private readonly loader: Loader;
  private readonly setting: Setting;
  private readonly files = new Map<string, { factory: TestFactory; imports: Module['imports'] }>();
  private readonly loaded = new Map<string, { exports: object }>();
  private readonly turns: number[] = [];
  private mocha?: MochaRun;
  private hidesSource = false;

  constructor(
    private readonly implementation: (game: Game, variant: string) => object,
    setting: string,
  ) {
    this.setting = JSON.parse(setting) as Setting;
    this.loader = new Loader(globalThis, this.turns, printout, sharedWithTests);
    const { toString } = Function.prototype;
    const isSecret = (code: unknown): boolean => this.hidesSource && authorOf(code) !== 'tests';
    Function.prototype.toString = function (this: unknown): string {
      return toString.call(isSecret(this) ? toString : this);
    };
    guardBuiltIns([console, process.stdout, process.stderr, process.env, process.argv]);
  }

  define(module: string, factory: Factory | TestFactory): void {
    const { file, imports, loopCount, isTest } = JSON.parse(module) as Omit<Module, 'code'>;
    if (isTest) return void this.files.set(file, { factory: factory as TestFactory, imports });
    this.loader.define(file, factory as Factory, imports);
    for (let loop = 0; loop < loopCount; loop++) this.turns.push(0);
  }

  run(text: string): string {
    return JSON.stringify(this.answer(JSON.parse(text) as TestRequest));
  }

  /** After the harness has had to stop a test: the number of the student's loop that it was in, if any. */
  aftermath(): string {
    return JSON.stringify({ loop: busiestLoop(this.turns), events: this.mocha?.takeEvents() });
  }

  /** What istanbul's counters hold, if the program has them. */
  coverage(): string {
    return JSON.stringify(Reflect.get(globalThis, '__coverage__') ?? {});
  }

  private answer(request: TestRequest): TestReply {
    if (request.kind === 'load') return this.load(request);
    const mocha = this.mocha as MochaRun;
    if (request.kind === 'start') return (mocha.start(request.tests), { state: 'running' });
    const hasRun = runNext((error) => mocha.uncaught(error));
    return { events: mocha.takeEvents(), state: mocha.isDone ? 'done' : hasRun ? 'running' : 'stuck' };
  }

  private load({ files, target, seed, shrinks, isForgiving }: Loading): TestReply {
    const mocha = (this.mocha = new MochaRun(isForgiving));
    const underTest = this.underTest(target);
    this.hidesSource = target.kind === 'secret' || target.kind === 'ours';
    const fromNode = (): Record<string, unknown> =>
      (require(NODE_MODULES) as { modules: Record<string, unknown> }).modules;
    const library = (specifier: string): unknown => {
      const name = libraryName(specifier);
      if (name === 'mocha') return asModule(mocha.module);
      if (FROM_NODE.includes(name) && this.files.has(NODE_MODULES)) return fromNode()[name];
      if (Object.hasOwn(LIBRARY_MODULES, name)) return LIBRARY_MODULES[name](globalThis);
      throw new Error(`Cannot find module '${specifier}'.`);
    };
    const require = (name: string): unknown => {
      const file = this.files.get(name);
      if (!file) return underTest(name);
      if (!this.loaded.has(name)) {
        const module = { exports: {} };
        this.loaded.set(name, module);
        const { factory, imports } = file;
        factory(
          module,
          (specifier) =>
            Object.hasOwn(imports, specifier) ? require(imports[specifier]) : library(specifier),
          mocha.names,
        );
      }
      return this.loaded.get(name)?.exports;
    };
    seedChance(-1);
    fc.configureGlobal({ seed, endOnFailure: !shrinks });
    try {
      if (this.files.has(NODE_MODULES)) formatWith((fromNode().util as { format(): string }).format);
      files.forEach(require);
      return mocha.declared();
    } catch (thrown) {
      return { failure: failureOf(thrown) };
    }
  }

  /** Gives the exports of a file under `src/`, by its name. */
  private underTest(target: Target): (file: string) => unknown {
    if (target.kind === 'anything') return () => ANYTHING;
    const ours = target.kind === 'ours' && this.implementation(target.game, target.variant);
    if (!ours) return (file) => this.loader.exportsOf(file, this.setting.entries);
    return (file) => ({
      ...ours,
      default: Reflect.get(ours, file.replace(/\.ts$/, '')) as unknown,
      __esModule: true,
    });
  }
}

/** Student code gets the tests' own timers and streams. It looks a function up at each call, to meet a test's stub. */
function sharedWithTests(): ReturnType<Probe['standIns']> {
  const global = globalThis as unknown as Record<string, (...args: unknown[]) => unknown>;
  const lookUp = (name: string): unknown =>
    typeof global[name] === 'function' ? (...args: unknown[]) => global[name](...args) : global[name];
  return Object.fromEntries(STAND_IN_NAMES.map((name) => [name, lookUp(name)])) as ReturnType<
    Probe['standIns']
  >;
}
