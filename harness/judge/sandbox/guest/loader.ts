import type { ClassOutline } from '../../compile/places';
import type { Getters, Module, PrivateField, Probe } from '../../compile/program';
import { isObject } from '../../inspect/contents';
import type { Class, Field, InspectedProgram, SharedVariable } from '../../inspect/program';
import { type Fault, Missing } from '../fault';
import type { Printout } from './printing';
import { nodeModule, nodeNames } from './stand-ins';
import { Trace } from './trace';
import { propertiesOf, setProperty, valueOf, valuesOf } from './values';

type Exports = Record<string, unknown>;
type Require = (specifier: string) => unknown;
export type Factory = (
  probe: Probe,
) => (exports: Exports, require: Require, module: { exports: Exports }) => void;

/** One loading of the student's files, with variables and classes of its own. */
class Instance {
  readonly modules = new Map<string, { exports: Exports }>();
  readonly variables = new Map<string, Getters>();
  readonly privates: PrivateField[] = [];
  shared?: Map<string, Class[]>;
}

/** Loads the student's modules, and shows what the compiler's probes have seen. */
export class Loader implements InspectedProgram {
  readonly trace = new Trace();
  classes: readonly ClassOutline[] = [];
  isExplaining = false;
  onMade?: (made: object) => void;
  /** Fields that an inspection is not to see. */
  hiddenFields: readonly string[] = [];
  private isInspected = false;
  private forgivesExports = false;
  private readonly definitions = new Map<string, { factory: Factory; imports: Module['imports'] }>();
  private instance = new Instance();
  private readonly captures = new WeakMap<object, () => Field[]>();
  private missed?: { array: unknown[]; index: number; isLatest: () => boolean };

  constructor(
    readonly turns: Probe['turns'] & ArrayLike<number>,
    private readonly printout: Printout,
    private readonly standIns = () => nodeNames(printout),
  ) {
    this.noteBoundArguments();
    this.keepOpenWhileInspected();
  }

  configure({
    classes,
    forgivesExports,
  }: {
    classes?: readonly ClassOutline[];
    forgivesExports: boolean;
  }): void {
    if (this.isInspected !== (classes !== undefined)) this.unload();
    [this.classes, this.isInspected, this.forgivesExports] = [
      classes ?? [],
      classes !== undefined,
      forgivesExports,
    ];
    [this.onMade, this.missed, this.hiddenFields] = [undefined, undefined, []];
  }

  define(file: string, factory: Factory, imports: Module['imports']): void {
    this.definitions.set(file, { factory, imports });
    this.unload();
  }

  /** Makes each file run afresh when it is next imported. */
  unload(): void {
    this.instance = new Instance();
  }

  exportsOf(file: string): Exports {
    const { modules, variables } = this.instance;
    const known = modules.get(file);
    if (known) return known.exports;
    const definition = this.definitions.get(file);
    if (!definition) throw new Error(`Cannot find module '${file}'.`);
    const module = { exports: {} as Exports };
    const require: Require = (specifier) => {
      if (Object.hasOwn(definition.imports, specifier)) return this.exportsOf(definition.imports[specifier]);
      if (!specifier.startsWith('.')) return nodeModule(this.printout, specifier);
      throw new Error(`Cannot find module '${specifier}'. Only your own files can be imported.`);
    };
    modules.set(file, module);
    try {
      definition.factory(this.probeFor(file)).call(module.exports, module.exports, require, module);
    } catch (error) {
      modules.delete(file);
      throw error;
    }
    this.instance.shared = undefined;
    if (!this.forgivesExports) return module.exports;
    const [name, { exports }] = [stemOf(file), module];
    const Class =
      exports[name] ??
      exports.default ??
      (typeof exports === 'function' ? exports : valueOf(variables.get(file)?.[name]));
    for (const key of [name, 'default']) {
      if (Class && exports[key] === undefined) Reflect.set(exports, key, Class);
    }
    return exports;
  }

  /** The class that a file of its name exports. The file is loaded first, if it has not been. */
  classCalled(name: string): new (...args: unknown[]) => object {
    const file = [...this.definitions.keys()].find((each) => stemOf(each) === name);
    const found = (file && this.exportsOf(file)[name]) ?? this.classesNamed(name)[0];
    if (typeof found !== 'function') throw new Missing(name);
    return found as new () => object;
  }

  classesNamed(name: string): Class[] {
    const known = (this.instance.shared ??= new Map<string, Class[]>());
    if (!known.has(name)) {
      const { variables, modules } = this.instance;
      const own = [...modules].find(([file]) => stemOf(file) === name)?.[1].exports;
      const declared = [...variables.values()].map((getters) => valueOf(getters[name]));
      known.set(name, [
        ...new Set(
          [own?.[name], own?.default, ...declared].filter((each) => typeof each === 'function') as Class[],
        ),
      ]);
    }
    return known.get(name) as Class[];
  }

  fieldsOf(object: object): Field[] {
    const fields = propertiesOf(object);
    for (const { name, has, get } of this.instance.privates) {
      if (has(object)) fields.push({ key: name, value: get(object) });
    }
    return this.hiddenFields.length > 0
      ? fields.filter(({ key }) => !this.hiddenFields.includes(key))
      : fields;
  }

  setField(object: object, name: string, value: unknown): void {
    const hidden = this.instance.privates.find((field) => field.name === name && field.has(object));
    if (hidden) hidden.set(object, value);
    else setProperty(object, name, value);
  }

  capturedBy(holder: object): Field[] {
    return this.captures.get(holder)?.() ?? [];
  }

  sharedVariables(): SharedVariable[] {
    const { variables, modules } = this.instance;
    const exported = new Set<unknown>([...modules.values()].map(({ exports }) => exports));
    const isCode = (value: unknown): boolean => typeof value === 'function' || exported.has(value);
    return [...variables].flatMap(([file, getters]) => {
      const declared = [...valuesOf(getters), ...this.fieldsOf(modules.get(file)?.exports ?? {})];
      const statics = [...new Set(declared.map(({ value }) => value))].flatMap((value) =>
        typeof value === 'function' ? this.fieldsOf(value) : [],
      );
      return [...declared, ...statics]
        .filter(({ key, value }) => !key.startsWith('__') && !isCode(value))
        .map(({ key, value }) => ({ file, name: key, value }));
    });
  }

  /** Set if the last thing read from an array lay outside it. Asking forgets it. */
  takeMiss(): Fault['miss'] {
    const { missed } = this;
    this.missed = undefined;
    if (!missed?.isLatest()) return undefined;
    const items = missed.array.slice(0, 100).filter(isObject);
    const holds =
      items.length === 0
        ? 'other'
        : !Array.isArray(items[0])
          ? 'objects'
          : items[0].some(isObject)
            ? 'arrays'
            : 'other';
    return { index: missed.index, length: missed.array.length, holds };
  }

  private probeFor(file: string): Probe {
    const { instance } = this;
    return {
      turns: this.turns,
      trace: this.trace,
      isWatching: this.isInspected,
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
        if (this.isInspected && isObject(holder)) this.captures.set(holder, () => valuesOf(variables()));
        return holder;
      },
    };
  }

  /** An inspection puts wrappers on objects, so meanwhile sealing or freezing one does nothing. */
  private keepOpenWhileInspected(): void {
    const methods = Object as unknown as Record<string, (object: unknown) => unknown>;
    for (const name of ['seal', 'freeze', 'preventExtensions']) {
      const close = methods[name];
      methods[name] = (object) => (this.onMade && !Array.isArray(object) ? object : close(object));
    }
  }

  /** A bound function keeps its arguments as a closure does its variables. */
  private noteBoundArguments(): void {
    const { bind } = Function.prototype;
    const note = (bound: object, args: unknown[]): unknown =>
      this.isInspected &&
      this.captures.set(bound, () =>
        args.slice(1).map((value, index) => ({ key: `argument ${index + 1}`, value })),
      );
    Function.prototype.bind = function (this: unknown, ...args: unknown[]): object {
      const bound = Reflect.apply(bind, this, args) as object;
      note(bound, args);
      return bound;
    };
  }
}

function stemOf(file: string): string {
  return file.slice(0, file.lastIndexOf('.'));
}
