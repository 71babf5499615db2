import {
  isObject,
  type Class,
  type Field,
  type Realm,
  type SharedVariable,
} from '../../../spec/observe/sandboxed/realm';
import type { Getters, PrivateField, Probe } from '../../compile/program';
import type { Printout } from './printing';
import { nodeModule, nodeNames } from './stand-ins';
import { propertiesOf, setProperty, valueOf, valuesOf } from './values';

type Exports = Record<string, unknown>;
export type Factory = (probe: Probe) => (exports: Exports, require: (specifier: string) => Exports) => void;

interface Definition {
  readonly factory: Factory;
  readonly imports: Readonly<Record<string, string>>;
}

/** One loading of the student's files, with variables and classes of its own. */
interface Instance {
  readonly exports: Map<string, Exports>;
  readonly variables: Map<string, Getters>;
  readonly privates: PrivateField[];
  readonly classes: Map<string, Class[]>;
  readonly probes: Probe[];
}

/** Loads the student's modules, and shows the driver what the compiler's probes have seen. */
export class Loader implements Realm {
  readonly arrayOf: Realm['arrayOf'];
  private readonly objectPrototype: object;
  private readonly definitions = new Map<string, Definition>();
  private instance?: Instance;
  private foundState?: boolean;
  private onMade?: (made: object) => void;
  private captures = new WeakMap<object, () => Field[]>();
  private missed?: { array: unknown[]; index: number; isLatest: () => boolean };

  constructor(
    readonly global: typeof globalThis,
    private readonly turns: Probe['turns'],
    private readonly printout: Printout,
    private readonly standIns = () => nodeNames(global, printout),
  ) {
    // Taken now, before the student's code can replace them.
    this.arrayOf = Function.prototype.apply.bind(global.Array.of, undefined) as Realm['arrayOf'];
    this.objectPrototype = global.Object.prototype;
    this.noteBoundArguments();
    this.keepOpenWhileWatching();
  }

  /** Whether the driver has put wrappers on the student's classes. */
  get isWatching(): boolean {
    return this.onMade !== undefined;
  }

  /** Whether one run could leave something behind for the next. Classes and functions alone cannot. */
  get keepsState(): boolean {
    return (this.foundState ??= this.sharedVariables().length > 0);
  }

  define(file: string, factory: Factory, imports: Definition['imports']): void {
    this.definitions.set(file, { factory, imports });
    this.instance = undefined;
  }

  get isLoaded(): boolean {
    return this.instance !== undefined;
  }

  /** Runs the files afresh. Files that can be run only once, as when they add to `Array`, stay as they were. */
  load(entries: readonly string[]): void {
    const instance: Instance = {
      exports: new Map(),
      variables: new Map(),
      privates: [],
      classes: new Map(),
      probes: [],
    };
    this.onMade = undefined;
    try {
      for (const file of entries) this.require(instance, file);
      this.instance = instance;
    } catch (error) {
      if (!this.instance) throw error;
    }
  }

  /** Loads the files first, if they have not been. */
  exportsOf(file: string, entries: readonly string[]): Exports {
    if (!this.instance) this.load(entries);
    return this.require(this.instance as Instance, file);
  }

  classesNamed(name: string): Class[] {
    const { classes, variables, exports } = this.instance as Instance;
    if (!classes.has(name)) {
      const own = exports.get(`${name}.ts`);
      const declared = [...variables.values()].map((getters) => valueOf(getters[name]));
      const found = [own?.[name], own?.default, ...declared].filter((each) => typeof each === 'function');
      classes.set(name, [...new Set(found as Class[])]);
    }
    return classes.get(name) as Class[];
  }

  fieldsOf(object: object): Field[] {
    const fields = propertiesOf(object);
    for (const { name, has, get } of (this.instance as Instance).privates) {
      if (has(object)) fields.push({ key: name, value: get(object) });
    }
    return fields;
  }

  setField(object: object, name: string, value: unknown): void {
    const hidden = (this.instance as Instance).privates.find(
      (field) => field.name === name && field.has(object),
    );
    if (hidden) hidden.set(object, value);
    else setProperty(object, name, value);
  }

  capturedBy(holder: object): Field[] {
    return this.captures.get(holder)?.() ?? [];
  }

  standsFor(wrapper: object, original: object): void {
    this.captures.set(wrapper, () => this.capturedBy(original));
  }

  sharedVariables(): SharedVariable[] {
    const { variables, exports } = this.instance as Instance;
    const modules = new Set<unknown>(exports.values());
    const isCode = (value: unknown): boolean => typeof value === 'function' || modules.has(value);
    return [...variables].flatMap(([file, getters]) => {
      const declared = [...valuesOf(getters), ...this.fieldsOf(exports.get(file) as object)];
      const statics = [...new Set(declared.map(({ value }) => value))].flatMap((value) =>
        typeof value === 'function' ? this.fieldsOf(value) : [],
      );
      return [...declared, ...statics]
        .filter(({ key, value }) => !key.startsWith('__') && !isCode(value))
        .map(({ key, value }) => ({ file, name: key, value }));
    });
  }

  watch(onMade: (made: object) => void): void {
    this.onMade = onMade;
    for (const probe of (this.instance as Instance).probes) probe.isWatching = true;
  }

  takeMiss(): { array: unknown[]; index: number } | undefined {
    const { missed } = this;
    this.missed = undefined;
    return missed?.isLatest() ? missed : undefined;
  }

  private require(instance: Instance, file: string): Exports {
    const known = instance.exports.get(file);
    if (known) return known;
    const { factory, imports } = this.definitions.get(file) as Definition;
    const exports = Object.create(this.objectPrototype) as Exports;
    instance.exports.set(file, exports);
    const probe = this.probeFor(instance, file);
    instance.probes.push(probe);
    factory(probe)(exports, (specifier) => {
      if (Object.hasOwn(imports, specifier)) return this.require(instance, imports[specifier]);
      if (!specifier.startsWith('.')) return nodeModule(this.global, this.printout, specifier) as Exports;
      throw new this.global.Error(`Cannot find module '${specifier}'. Only your own files can be imported.`);
    });
    // A class that is exported in the wrong way costs `signatures`, and is then run as though it were right.
    const name = file.slice(0, -'.ts'.length);
    const Class = exports[name] ?? exports.default ?? valueOf(instance.variables.get(file)?.[name]);
    for (const key of [name, 'default']) {
      if (Class && exports[key] === undefined) Reflect.set(exports, key, Class);
    }
    return exports;
  }

  private probeFor(instance: Instance, file: string): Probe {
    return {
      turns: this.turns,
      isWatching: false,
      standIns: this.standIns,
      variables: (getters) => instance.variables.set(file, getters),
      privates: (...fields) => instance.privates.push(...fields),
      miss: (array, index, isLatest) => {
        const isOutside =
          Array.isArray(array) && typeof index === 'number' && (index < 0 || index >= array.length);
        this.missed = isOutside ? { array, index, isLatest } : undefined;
        return undefined;
      },
      made: (object) => {
        if (this.onMade && isObject(object)) this.onMade(object);
        return object;
      },
      captures: (holder, variables) => {
        if (this.onMade && isObject(holder)) this.captures.set(holder, () => valuesOf(variables()));
        return holder;
      },
    };
  }

  /** Watching puts wrappers on objects, so meanwhile sealing or freezing one does nothing. */
  private keepOpenWhileWatching(): void {
    const methods = this.global.Object as unknown as Record<string, (object: unknown) => unknown>;
    for (const name of ['seal', 'freeze', 'preventExtensions']) {
      const close = methods[name];
      methods[name] = (object) => (this.isWatching ? object : close(object));
    }
  }

  /** A bound function keeps its arguments as a closure does its variables. */
  private noteBoundArguments(): void {
    const { prototype } = this.global.Function;
    const { bind } = prototype;
    const note = (bound: object, args: unknown[]): void => {
      if (this.onMade) {
        this.captures.set(bound, () =>
          args.slice(1).map((value, index) => ({ key: `argument ${index + 1}`, value })),
        );
      }
    };
    prototype.bind = function (this: unknown, ...args: unknown[]): object {
      const bound = Reflect.apply(bind, this, args) as object;
      note(bound, args);
      return bound;
    };
  }
}
