import fc from 'fast-check';
import { busiestLoop, type Module, type Probe, STAND_IN_NAMES } from '../../compile/program';
import { FROM_NODE, INSPECT, libraryName, NODE_MODULES } from '../../compile/test-libraries';
import * as inspectModule from '../../inspect';
import { inspect } from '../../inspect/program';
import { resetEventLoop, runNext } from '../../sandbox/guest/event-loop';
import { collectGarbage } from '../../sandbox/guest/garbage';
import { authorOf, guardBuiltIns } from '../../sandbox/guest/guard';
import { type Factory, Loader } from '../../sandbox/guest/loader';
import { formatWith, printout, seedChance } from '../../sandbox/guest/platform';
import type { Loading, ProgramSetting, TestReply, TestRequest } from '../protocol';
import { KeptProperty } from './kept-property';
import { asModule, configureChai, fastCheckWith, LIBRARY_MODULES } from './libraries';
import { MochaRun } from './mocha-run';
import { TestWatcher } from './test-watcher';

type TestFactory = (
  module: { exports: object },
  require: (specifier: string) => unknown,
  names: object,
) => void;

/** What the built-in assignments add to the sandbox. */
export interface Extension {
  /** Is called as test files are loaded. */
  begin(
    setting: ProgramSetting,
    loader: Loader,
  ): {
    /** Further modules that tests may import, by their names. */
    readonly libraries: Readonly<Record<string, () => object>>;
    /** What an import of one of the student's files gives. */
    exportsOf(file: string): object;
  };
  answer(question: unknown, setting: ProgramSetting, loader: Loader): unknown;
  /** As much of an answer as there is, after the harness has had to stop it. */
  partOfAnswer(): unknown;
}

/** Can be called, constructed and read from in any way, so that a file can be loaded with no solution to hand. */
const ANYTHING: object = new Proxy(function () {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive ? () => 1 : key === Symbol.iterator ? () => [].values() : ANYTHING,
  apply: () => ANYTHING,
  construct: () => ANYTHING,
});

const RESERVE_BYTES = 256 * 1024;

/** Answers the harness's requests, inside the sandbox. Only JSON text passes between the two. */
export class TestSession {
  private readonly turns: number[] = [];
  private readonly loader = new Loader(this.turns, printout, sharedWithTests);
  private readonly files = new Map<string, { factory: TestFactory; imports: Module['imports'] }>();
  private readonly kept = new Map<string, KeptProperty>();
  private mocha?: MochaRun | KeptProperty;
  private watcher?: TestWatcher;
  private hidesSource = false;
  /** Given up when memory runs out, to leave room for saying so. */
  private readonly reserve = [new ArrayBuffer(RESERVE_BYTES)];

  /** @param renew Tells the harness that a property has come to its next input. It answers whether memory is running short. */
  constructor(
    private readonly extension: Extension,
    private readonly renew: () => boolean,
  ) {
    const { toString } = Function.prototype;
    const isSecret = (code: unknown): boolean => this.hidesSource && authorOf(code) !== 'tests';
    Function.prototype.toString = function (this: unknown): string {
      return toString.call(isSecret(this) ? toString : this);
    };
    inspect(this.loader);
  }

  /** Keeps student code from changing the built-ins. It is called once, before any comes in. */
  guard(): void {
    guardBuiltIns([console, process.stdout, process.stderr, process.env, process.argv]);
    // The next collection is then as far off as it can be, and most runs end before it.
    collectGarbage();
  }

  /** @param module All of a `Module` but its code, as JSON. */
  define(module: string, factory: Factory | TestFactory): void {
    const { file, imports, loopCount, isTest } = JSON.parse(module) as Omit<Module, 'code'>;
    if (isTest) return void this.files.set(file, { factory: factory as TestFactory, imports });
    this.loader.define(file, factory as Factory, imports);
    // Counting is three times as slow in an array that has had holes.
    for (let loop = 0; loop < loopCount; loop++) this.turns.push(0);
  }

  run(text: string): string {
    return JSON.stringify(this.answer(JSON.parse(text) as TestRequest));
  }

  private answer(request: TestRequest): TestReply {
    const mocha = this.mocha as MochaRun | KeptProperty;
    switch (request.kind) {
      case 'load':
        return this.load(request);
      case 'start':
        mocha.start(request.tests);
        return { state: 'running' };
      case 'turn': {
        const hasRun = runNext((error) => mocha.uncaught(error));
        return { events: mocha.takeEvents(), state: mocha.isDone ? 'done' : hasRun ? 'running' : 'stuck' };
      }
      case 'question':
        this.mocha = this.watcher = undefined;
        this.prepare(request, false);
        return { answer: this.extension.answer(request.question, request, this.loader) };
      case 'aftermath': {
        this.reserve.pop();
        const stopped = {
          ...this.watcher?.soFar(),
          loop: busiestLoop(this.turns),
          turns: Math.max(0, ...this.turns),
          timeout: this.mocha?.timeout,
        };
        return { events: this.mocha?.takeEvents(), stopped, answer: this.extension.partOfAnswer() };
      }
      case 'coverage':
        return { answer: Reflect.get(globalThis, '__coverage__') ?? {} };
    }
  }

  private prepare({ classes, forgivesExports = false }: ProgramSetting, listens: boolean): void {
    this.turns.fill(0);
    this.loader.configure({ classes, forgivesExports });
    printout.reset((this.loader.isExplaining = listens));
    seedChance(-1);
  }

  private load(loading: Loading): TestReply {
    const { files, target, seed, shrinks, records = false, isForgiving } = loading;
    resetEventLoop();
    this.prepare(loading, records);
    this.loader.unload();
    this.hidesSource = target === 'secret';
    configureChai(loading);
    fc.configureGlobal({ seed, endOnFailure: shrinks === false });
    const { keptAs, focus } = loading;
    const kept = keptAs === undefined ? undefined : this.kept.get(keptAs);
    if (kept) {
      [this.mocha, this.watcher, kept.input] = [kept, kept.watcher, focus?.input ?? []];
      return kept.declared;
    }
    const watcher = (this.watcher = new TestWatcher(
      loading,
      this.loader,
      () => this.renew() && !loading.isTerse && collectGarbage(),
    ));
    const mocha = (this.mocha = new MochaRun(watcher, isForgiving));
    let declared: TestReply;
    if (keptAs) {
      watcher.onKeepable = (tryInput) => this.kept.set(keptAs, new KeptProperty(watcher, declared, tryInput));
    }
    const { libraries, exportsOf } = this.extension.begin(loading, this.loader);

    const fromNode = (): Record<string, unknown> =>
      (require(NODE_MODULES) as { modules: Record<string, unknown> }).modules;
    const library = (specifier: string): unknown => {
      const name = libraryName(specifier);
      if (name === 'mocha') return asModule(mocha.module);
      if (name === 'fast-check') {
        return fastCheckWith((property, settings) => watcher.assert(property, settings));
      }
      if (name === INSPECT) return inspectModule;
      if (FROM_NODE.includes(name) && this.files.has(NODE_MODULES)) return fromNode()[name];
      if (Object.hasOwn(libraries, name)) return libraries[name]();
      if (Object.hasOwn(LIBRARY_MODULES, name)) return LIBRARY_MODULES[name](globalThis);
      throw new Error(`Cannot find module '${specifier}'.`);
    };
    const loaded = new Map<string, { exports: object }>();
    const require = (name: string): unknown => {
      const file = this.files.get(name);
      if (!loaded.has(name)) {
        const module = {
          exports: file ? {} : target === 'anything' ? ANYTHING : watcher.watched(() => exportsOf(name)),
        };
        loaded.set(name, module);
        const imported = (specifier: string): unknown =>
          file && Object.hasOwn(file.imports, specifier)
            ? require(file.imports[specifier])
            : library(specifier);
        file?.factory(module, imported, mocha.names);
      }
      return loaded.get(name)?.exports;
    };

    try {
      if (this.files.has(NODE_MODULES)) formatWith((fromNode().util as { format(): string }).format);
      files.forEach(require);
      return (declared = mocha.declared());
    } catch (thrown) {
      return { failure: watcher.failureOf(thrown) };
    }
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
