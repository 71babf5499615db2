import { expect } from 'chai';
import { compile } from '../../compile/compile';
import { syntaxOf } from '../../compile/script';
import { withChanges } from '../../compile/text-change';
import { EDIT_KINDS, editsIn } from './index';
import { Names } from './names';

/** For each kind of edit: a method's body with the mistake, and one of the bodies that its edits must give. */
const CASES: Record<string, [wrong: string, right: string][]> = {
  wrongOperator: [
    ['return a <= b;', 'return a < b;'],
    ['if (this.on = true) b++;', 'if (this.on === true) b++;'],
    ['return a === 2 || 3;', 'return a === 2 || a === 3;'],
    ['return a === (2 || 3);', 'return (a === 2 || a === 3);'],
    ['return 2 <= a <= 3;', 'return 2 <= a && a <= 3;'],
    ['return 0 <= a < 3 && 0 <= b < 4;', 'return 0 <= a && a < 3 && 0 <= b && b < 4;'],
    ['return a > 2;', 'return a === 3;'],
    ['use(a > 3); return a > 0;', 'use(a > 3); return a === 3;'],
    ['this.on != this.on;', 'this.on = !this.on;'],
    ['return a in [2, 3];', 'return [2, 3].includes(a);'],
    ['this.count === a;', 'this.count = a;'],
    ['return (a - 1) % b;', 'return ((a - 1) + b) % b;'],
  ],
  repeatedSlip: [
    [
      'for (let r = 1; r < a - 1; r++) for (let c = 1; c < b - 1; c++) use();',
      'for (let r = 0; r < a; r++) for (let c = 0; c < b; c++) use();',
    ],
    ['use[a + 1][b + 1].dim(); return use[a][b];', 'use[a + 1][b + 1].dim(); return use[a + 1][b + 1];'],
    [
      'use(a < this.count - 1); use(b < this.table[0].length - 1);',
      'use(a <= this.count - 1); use(b <= this.table[0].length - 1);',
    ],
    ['use(a - 1, a + 1); use(b - 1, b + 1);', 'use(a - 1, a + 2); use(b - 1, b + 2);'],
    ['return a || b || this.on;', 'return a && b && this.on;'],
    ['return use[a - 1][b - 1];', 'return use[a][b];'],
    ['return a > 0 && b > 0 && a < 9;', 'return a >= 0 && b >= 0 && a < 9;'],
    ['use(a - 1 > 0); use(a > 9); use(b - 1 > 0);', 'use(a - 1 >= 0); use(a > 9); use(b - 1 >= 0);'],
    [
      'for (let r = 1; r < a; r++) for (let c = 1; c < b; c++) use();',
      'for (let r = 0; r < a; r++) for (let c = 0; c < b; c++) use();',
    ],
  ],
  swappedParameters: [
    ['use(b, a); use(b, a);', 'use(a, b); use(a, b);'],
    ['this.count = a * 2 - b;', 'this.count = b * 2 - a;'],
  ],
  missingAlternative: [
    ['return a === 2;', 'return (a === 2 || a === 3);'],
    ['return a >= 2;', 'return (a >= 2 && a <= 3);'],
    ['return a < 2;', 'return (a < 2 || a > 3);'],
  ],
  missingCase: [
    ['if (a > 3) return false; return true;', 'if (a > 3) return false; return this.on || a === 3;'],
    ['if (a > 3) use(); else this.on = false;', 'if (a > 3) use(); else this.on = false || a === 3;'],
  ],
  missingComparison: [
    ['return a < 0 || a > 9 || b > 9;', 'return a < 0 || a > 9 || b > 9 || b < 0;'],
    [
      'return a >= 0 && b >= 0 && a < this.table.length;',
      'return a >= 0 && b >= 0 && a < this.table.length && b < this.table[0].length;',
    ],
  ],
  resultNotStored: [
    ['for (; a < b; a + 1) use();', 'for (; a < b; a += 1) use();'],
    ['if (b) return a === 2; return a === 3;', 'if (b) return this.on = a === 2; return this.on = a === 3;'],
    ['for (let c = 0; c < a; c + 1) use();', 'for (let c = 0; c < a; c += 1) use();'],
    ['return !this.on;', 'return this.on = !this.on;'],
    ['return a === 3;', 'return this.on = a === 3;'],
  ],
  wrongLiteral: [
    ['use.set(true);', 'use.set(!use.isOn());'],
    ['use(); this.on = true;', 'use(); this.on = !this.on;'],
    ['return a !== null;', 'return a !== undefined;'],
    ['return a + 2;', 'return a + 1;'],
    ['this.on = false;', 'this.on = true;'],
    ["return a ? 'on' : 'off';", "return a ? 'off' : 'off';"],
  ],
  wrongNegation: [
    ['if (a) this.on = !this.on;', 'if (a) this.on = true;'],
    ['return !this.on;', 'return this.on;'],
    ['return this.on;', 'return !this.on;'],
  ],
  missingBrackets: [['return this.size;', 'return this.size();']],
  javaConstructor: [['class Pot { Pot() { } }', 'class Pot { constructor() { } }']],
  missingThis: [['return size() + count;', 'return this.size() + count;']],
  missingFlag: [["return 'x'.replace(/x/, '');", "return 'x'.replace(/x/g, '');"]],
  missingSeparator: [
    ['return `${a}${b}`;', 'return `${a},${b}`;'],
    ["return '' + a + b;", "return '' + a + ',' + b;"],
    ['return String(a) + String(b);', "return String(a) + ',' + String(b);"],
  ],
  changingConstant: [['const sum = 0; sum += a;', 'let sum = 0; sum += a;']],
  wrongAssignment: [
    ['this.others = new Array(8);', 'this.others = [];'],
    ['this.list += a;', 'this.list = this.list.concat(a);'],
    ['this.list = this.list.push(a);', 'this.list.push(a);'],
    ['a = this.count;', 'this.count = a;'],
    ['this.list = [a];', 'this.list.push(a);'],
    ['this.list.filter(Boolean);', 'this.list = this.list.filter(Boolean);'],
  ],
  wrongName: [
    [
      'class Pot { full = false; isFull() { return this.isFull(); } }',
      'class Pot { full = false; isFull() { return this.full; } }',
    ],
    ['return a + a;', 'return a + b;'],
    ['return LEAST;', 'return MOST;'],
    ['return Side.Left;', 'return Side.Right;'],
    ['return this.table.length;', 'return this.table[0].length;'],
  ],
  wrongMethod: [['return Math.min(a, b);', 'return Math.max(a, b);']],
  callDoesTooMuch: [
    ['if (a) this.on = true; else this.clear();', 'if (a) this.on = true; else this.on = false;'],
  ],
  thisForAnother: [
    [
      'for (const other of this.others) if (this.on) a++;',
      'for (const other of this.others) if (other.on) a++;',
    ],
  ],
  surplusOperand: [
    ['return a + 1;', 'return a;'],
    ['return this.on && a > 0;', 'return a > 0;'],
  ],
  missingOperand: [['return b * 2;', 'return a + (b * 2);']],
  wrongGrouping: [
    ['return a + this.on ? 1 : 0;', 'return a + (this.on ? 1 : 0);'],
    ['return a + b / 2;', 'return (a + b) / 2;'],
  ],
  offByOne: [['return this.list[this.list.length];', 'return this.list[this.list.length - 1];']],
  swappedArguments: [
    ['return this.table[b][a];', 'return this.table[a][b];'],
    ['return b - a;', 'return a - b;'],
    ['return [0, 1, 0, 0];', 'return [0, 0, 1, 0];'],
    ['const rows = a; const cols = b;', 'const rows = b; const cols = a;'],
  ],
  arrayHabits: [
    ['return this.list.filter(use);', 'return this.list.filter(use).length;'],
    ['use(Array.from(a, use));', 'use(Array.from({ length: a }, use));'],
    ['use(Array.from([], new Box()));', 'use(Array.from([], () => new Box()));'],
    ['this.list.every(use);', 'this.list.forEach(use);'],
    [
      'for (const r in a) for (const c in b) use(r, c);',
      'for (const r of a.keys()) for (const c of b.keys()) use(r, c);',
    ],
    ['for (const n in this.list) a++;', 'for (const n of this.list) a++;'],
    ['return this.table.at(a - 1)?.at(b);', 'return this.table[a - 1]?.[b];'],
    ['for (let r = 0; r < 2; r++) a.push(b);', 'for (let r = 0; r < 2; r++) a[r] = b;'],
    ['this.list.sort();', 'this.list.sort((a, b) => a - b);'],
    ['this.table = Array(a).fill([]);', 'this.table = Array.from(Array(a), () => []);'],
  ],
  surplusCopy: [
    ['use({ ...this.list });', 'use(this.list);'],
    ['use(this.others[0].clone());', 'use(this.others[0]);'],
  ],
  missingQuestion: [
    ['if (this.others[a]) b++;', 'if (this.others[a].isOpen()) b++;'],
    ['return this.others.length;', 'return this.others.filter((each) => each.isOpen()).length;'],
  ],
  parametersNotKept: [
    [
      'class Pot { w = 0; h = 0; constructor(a, b) { use(); } }',
      'class Pot { w = 0; h = 0; constructor(a, b) { this.w = a; this.h = b; use(); } }',
    ],
  ],
  missingCopy: [
    [
      'const all = this.list.values(); for (a of all); for (b of all);',
      'const all = [...this.list.values()]; for (a of all); for (b of all);',
    ],
    ['return this.list;', 'return [...this.list];'],
    ['return this.table.slice();', 'return structuredClone(this.table);'],
  ],
  missingEntry: [
    ['return [[0, 1], [1, 0], [1, 1]];', 'return [[0, 1], [1, 0], [1, 1], [0, 0]];'],
    ['return [[0, 1], [0, 1], [1, 1]];', 'return [[0, 1], [1, 0], [1, 1]];'],
    ['return [{ x: 0, y: -1 }, { x: 0, y: -1 }];', 'return [{ x: 0, y: -1 }, { x: -1, y: 0 }];'],
  ],
  missingReturn: [
    ['console.log(a);', 'return (a);'],
    ['this.size();', 'return this.size();'],
  ],
  missingFirstValue: [['let sum: number; return sum;', 'let sum = 0; return sum;']],
  hiddenVariable: [['const count = a;', 'const count = a; this.count = count;']],
  sharedVariable: [
    [
      'const all = []; while (a--) { all.push(a); use(all); }',
      'const all = []; while (a--) { let all = []; all.push(a); use(all); }',
    ],
    ['seen.push(a);', 'let seen = []; seen.push(a);'],
  ],
  builtOnce: [
    [
      'const row = []; row.push(a); this.table = Array(b).fill(row);',
      'const row = []; row.push(a); this.table = Array.from(Array(b), () => { const row = []; row.push(a); return row; });',
    ],
    [
      'const lamp = new Lamp(); while (a--) seen.push(lamp);',
      '; while (a--) seen.push((() => { const lamp = new Lamp(); return lamp; })());',
    ],
  ],
  missingElse: [
    ['if (a) lamp.light();', 'if (a) lamp.light(); else lamp.dim();'],
    ["let s = 'off'; if (a) s = 'on';", "let s = 'off'; if (a) s = 'on'; else s = 'off';"],
    ['if (a) { this.on = false; }', 'if (a) { this.on = false; } else this.on = true;'],
    [
      'const was = !b; if (a) this.on = false; else if (b) this.on = true;',
      'const was = !b; if (a) this.on = false; else if (b) this.on = true; else this.on = was;',
    ],
  ],
  oneWayLink: [
    ['const [p, q] = this.others; p.meet(q);', 'const [p, q] = this.others; p.meet(q); q.meet(p);'],
  ],
  linkToItself: [
    ['const r = 0, c = 1; use[a][b].meet(use[a][b]);', 'const r = 0, c = 1; use[a][b].meet(use[r][c]);'],
    [
      'for (const p of this.others) for (const q of this.others) p.meet(q);',
      'for (const p of this.others) for (const q of this.others) p !== q && p.meet(q);',
    ],
  ],
  wrongJump: [
    [
      'while (a < b) { if (this.on) continue; a++; }',
      'while (a < b) { if (this.on) { a++; continue; } a++; }',
    ],
    ['while (a--) { return use(a); }', 'while (a--) { use(a); }'],
    ['switch (a) { case 2: b++; case 3: a++; }', 'switch (a) { case 2: b++; break; case 3: a++; }'],
    ['while (a--) { if (b) break; }', 'while (a--) { if (b) continue; }'],
  ],
  wrongCondition: [
    ['if (a) if (b) use(); else use(1);', 'if (a) if (b) use(); else {} else use(1);'],
    [
      'if (a) use(1); else if (b) use(2); else if (a > b) use(3);',
      'if (a) use(1); if (b) use(2); if (a > b) use(3);',
    ],
    ['if (a > b) this.on = true;', 'this.on = a > b;'],
    ['if (a) b++; if (b) a++;', 'if (a) b++; else if (b) a++;'],
  ],
  surplusStatement: [
    ['use(); use[1][0].dim(); use[1][1].dim();', 'use(); ; ;'],
    ['a++; b++;', '; b++;'],
  ],
  movedStatement: [
    ['a++; b = a;', 'b = a; a++;'],
    [
      'this.clear(); this.count = a; this.count = b; a++;',
      '; this.count = a; this.count = b; this.clear(); a++;',
    ],
    ['while (a--) { b++; this.size(); }', 'while (a--) { b++; ; } this.size();'],
  ],
  secondPass: [
    [
      'for (const o of this.others) { o.size(); o.clear(); }',
      'for (const o of this.others) { o.size(); ; } for (const o of this.others) { o.clear(); }',
    ],
  ],
  forgottenCall: [['a++;', 'a++; this.clear();']],
  forgottenAssignment: [
    ['while (a < 9) { b++; }', 'while (a < 9) { b++; a++; }'],
    ['this.count++;', 'this.count = 0; this.count++;'],
    ['var sum = 0; if (a) { } return sum;', 'var sum = 0; if (a) { sum++; } return sum;'],
  ],
  forgottenStore: [
    ['const made = new Box(); a++;', 'const made = new Box(); a++; this.others.push(made);'],
    [
      'const made = new Box(); this.count++;',
      'const made = new Box(); this.others[this.count] = made; this.count++;',
    ],
  ],
  lastItemLost: [
    [
      'while (a--) { if (b) this.list.push(a); }',
      'while (a--) { if (b) this.list.push(a); } this.list.push(a);',
    ],
  ],
  missingGuard: [
    ['try { use(this.list[a]); } catch {}', 'try { if (this.list[a]) use(this.list[a]); } catch {}'],
    [
      'const other = this.others[a]; this.meet(other);',
      'const other = this.others[a]; try { if (other) this.meet(other); } catch {}',
    ],
    ['this.others[a].clear();', 'try { this.others[a].clear(); } catch {}'],
  ],
};

const program = (body: string) => `const seen: number[] = [];
const LEAST = 2, MOST = 3;
enum Side { Left, Right }
class Lamp { light(): void {} dim(): void {} isOn(): boolean { return true; } }
export class Box {
  private on = false; private count = 0; private list: number[] = []; private table: number[][] = []; private others: Box[] = [];
  size(): number { return 1; }
  meet(other: Box): void { this.others.push(other); }
  isOpen(): boolean { return this.on; }
  clear(): void { this.on = false; }
  work(a: number, b: number) { ${body} }
}`;

const assignment = {
  id: 'box',
  title: 'Box',
  provided: [],
  stages: [],
  starter: [{ name: 'Box.ts', path: '', text: 'export class Box {}' }],
};
const squeezed = (code: string) => code.replace(/\s/g, '');

describe('the kinds of edit', () => {
  for (const kind of EDIT_KINDS) {
    const [name] = Object.entries(require.cache).flatMap(([, module]) =>
      Object.keys(module?.exports ?? {}).filter((key) => key in CASES && module?.exports[key] === kind),
    );
    for (const [wrong, right] of CASES[name]) {
      it(`${name} makes "${right}" of "${wrong}"`, () => {
        const { scripts, nameKinds } = compile(assignment, [
          { name: 'Box.ts', path: 'Box.ts', text: program(wrong) },
        ]);
        const edits = editsIn(syntaxOf(scripts[0]), new Names(scripts, nameKinds()), [kind]);
        const results = edits.map(({ changes }) => withChanges(scripts[0].javaScript, changes));
        expect(results.map((code) => /work\(a,b\)\{(.*)\}\}exports/.exec(squeezed(code))?.[1])).to.include(
          squeezed(right),
        );
        for (const code of results) {
          expect(code.split('\n'), 'every line keeps its number').to.have.lengthOf(
            scripts[0].javaScript.split('\n').length,
          );
        }
      });
    }
  }
});
