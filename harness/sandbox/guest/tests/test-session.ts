import * as chai from 'chai';
import * as fc from 'fast-check';
import type { Game } from '../../../../spec/life/game';
import type { Module } from '../../../compile/program';
import { fixChanceAndTime, supplyGlobals } from '../globals';
import { Loader, type Factory } from '../loader';
import { isError, Printout, show } from '../printing';
import type { Setting } from '../setting';
import { freezeDeeply, shareInstanceOf } from './contexts';
import { nodeAssert, strictAssert } from './node-assert';
import { fireNextTimer, resetPlatform } from './platform';
import type { Target, TestFailure, TestReply, TestRequest } from './protocol';
import { collector, runTest, SKIPPED, type Test } from './suite';

type TestFactory = (exports: object, require: (specifier: string) => unknown, names: object) => void;

const LONGEST_TEXT = 400;

/** Can be called, constructed and read from in any way, so that a file can be loaded with no solution to hand. */
const ANYTHING: unknown = new Proxy(function () {}, {
  get: (_, key) =>
    key === Symbol.toPrimitive ? () => 1 : key === Symbol.iterator ? () => [].values() : ANYTHING,
  apply: () => ANYTHING,
  construct: () => ANYTHING as object,
});

/** Runs test files inside the sandbox. They share a context with chai and fast-check, and the student's code has another. */
export class TestSession {
  private readonly loader: Loader;
  private readonly setting: Setting & { readonly allowsShould: boolean };
  private readonly libraries: ReadonlyMap<string, unknown>;
  private readonly files = new Map<string, { factory: TestFactory; imports: Module['imports'] }>();
  private readonly rewind: () => void;
  private readonly turns: number[] = [];
  private tests: Test[] = [];
  private outcome?: TestReply;

  constructor(
    student: typeof globalThis,
    private readonly implementation: (game: Game, variant: string) => object,
    setting: string,
  ) {
    this.setting = JSON.parse(setting) as TestSession['setting'];
    const printout = new Printout();
    this.loader = new Loader(student, this.turns, printout);
    this.rewind = fixChanceAndTime(student);
    supplyGlobals(student, printout);
    Reflect.deleteProperty(student, 'eval');
    shareInstanceOf(student);
    // `should` puts chai on every object of the tests', where student code could reach it.
    const should = this.setting.allowsShould ? chai.should() : undefined;
    const withChai = {
      ...chai,
      should: () => should ?? chai.assert.fail('The should style cannot be used here. Use expect or assert.'),
    };
    const asModule = (exports: object): object => ({ ...exports, default: exports, __esModule: true });
    this.libraries = new Map<string, unknown>([
      ['chai', asModule(withChai)],
      ['fast-check', asModule({ ...fc })],
      ['assert', asModule(nodeAssert)],
      ['assert/strict', asModule(strictAssert)],
      ...(should ? [['chai/register-should', {}] as const] : []),
    ]);
    chai.config.truncateThreshold = 120;
    freezeDeeply(chai.AssertionError);
  }

  define(module: string, factory: Factory | TestFactory): void {
    const { file, imports, loopCount, isTest } = JSON.parse(module) as Omit<Module, 'code'>;
    if (isTest) return void this.files.set(file, { factory: factory as TestFactory, imports });
    this.loader.define(file, factory as Factory, imports);
    for (let loop = 0; loop < loopCount; loop++) this.turns.push(0);
  }

  run(text: string): string {
    const request = JSON.parse(text) as TestRequest;
    try {
      return JSON.stringify(
        request.kind === 'load'
          ? this.load(request)
          : request.kind === 'start'
            ? this.start(request)
            : this.lookAtOutcome(),
      );
    } catch (thrown) {
      return JSON.stringify({ failure: failureOf(thrown) } satisfies TestReply);
    }
  }

  private load({ file, target, seed, shrinks }: Extract<TestRequest, { kind: 'load' }>): TestReply {
    const { tests, names } = collector(target.kind === 'ours');
    const loaded = new Map<string, object>();
    const classes = this.classesOf(target);
    const require = (name: string): object => {
      const { factory, imports } = this.files.get(name) as {
        factory: TestFactory;
        imports: Module['imports'];
      };
      const exports = loaded.get(name) ?? {};
      if (loaded.has(name)) return exports;
      loaded.set(name, exports);
      factory(
        exports,
        (specifier) => {
          if (Object.hasOwn(imports, specifier)) {
            return this.files.has(imports[specifier])
              ? require(imports[specifier])
              : classes(imports[specifier]);
          }
          const library =
            specifier === 'mocha' ? names : this.libraries.get(specifier.replace(/^node:|\.js$/g, ''));
          if (library) return library;
          throw new Error(
            `Cannot find module '${specifier}'. Tests may import chai, fast-check, assert, and the assignment's classes.`,
          );
        },
        names,
      );
      return exports;
    };
    resetPlatform();
    fc.configureGlobal({ seed, endOnFailure: !shrinks });
    require(file);
    this.tests = tests;
    return {
      tests: tests.map(({ title, body }) => ({
        title: title.slice(0, LONGEST_TEXT),
        calls: [...String(body).matchAll(/\.([a-z]\w*)\(/g)].map(([, name]) => name),
      })),
    };
  }

  /** Gives the exports of a file under `src/`, by its name. */
  private classesOf(target: Target): (file: string) => unknown {
    if (target.kind === 'anything') return () => ANYTHING;
    const ours = target.kind === 'ours' && this.implementation(target.game, target.variant);
    if (!ours) return (file) => this.loader.exportsOf(file, this.setting.entries);
    return (file) => ({
      ...ours,
      default: Reflect.get(ours, file.replace(/\.ts$/, '')) as unknown,
      __esModule: true,
    });
  }

  private start({ test, next }: Extract<TestRequest, { kind: 'start' }>): TestReply {
    resetPlatform();
    this.rewind();
    this.outcome = undefined;
    runTest(this.tests[test], this.tests[next ?? -1]).then(
      () => (this.outcome = {}),
      (thrown: unknown) =>
        (this.outcome = thrown === SKIPPED ? { isSkipped: true } : { failure: failureOf(thrown) }),
    );
    return { isWaiting: true };
  }

  private lookAtOutcome(): TestReply {
    if (this.outcome) return this.outcome;
    return fireNextTimer()
      ? { isWaiting: true }
      : { failure: { message: 'It waits for something that never happens.', isEndless: true } };
  }
}

function failureOf(thrown: unknown): TestFailure {
  try {
    if (!isError(thrown)) return { message: `It threw ${show(thrown, 1).slice(0, LONGEST_TEXT)}` };
    const [, input] = /^Property failed[^]*?^Counterexample: (.*)$/m.exec(String(thrown.message)) ?? [];
    if (input) {
      return {
        ...failureOf(thrown.cause ?? new Error('The property does not hold.')),
        input: input.slice(0, LONGEST_TEXT * 2),
      };
    }
    const message = thrown instanceof chai.AssertionError ? String(thrown.message) : show(thrown);
    return { message: message.slice(0, LONGEST_TEXT), stack: String(thrown.stack).slice(0, 4000) };
  } catch {
    return { message: 'It threw something that cannot be shown.' };
  }
}
