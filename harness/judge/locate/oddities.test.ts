import { expect } from 'chai';
import ts from 'typescript';
import { examplesIn, isRight } from '../../dev/measure/labels';
import { textOf } from '../../dev/testing/files';
import { odditiesIn } from './oddities';

const odditiesOf = (code: string) =>
  odditiesIn(ts.createSourceFile('a.js', code, ts.ScriptTarget.ES2022, true));
const notesOn = (body: string) =>
  odditiesOf(`function work(list, n) { use(list, n); ${body} }`).map(({ note }) => note);

const ODD: [body: string, note: RegExp][] = [
  ['for (let c = 0; c < n; r++) use(c);', /do not fit each other/],
  ['for (let c = 0; r < n; c++) use(c);', /do not fit each other/],
  ['for (let c = 0; c > n; c++) use(c);', /do not fit each other/],
  ['for (let c = 0; c === n; c++) use(c);', /do not fit each other/],
  ['for (let c = n; c < 9; c--) use(c);', /do not fit each other/],
  ['for (let c = 0; c > n; c--) use(c);', /do not fit each other/],
  ['for (let c = 0; c <= list.length; c++) use(list[c]);', /past the end/],
  ['for (let c = 0; c < n; c + 1) use(c);', /step of this loop changes nothing/],
  ['while (n < 9) use(n);', /Nothing in this loop changes n/],
  ['let c = 0; for (const row of list) while (c < n) use(row[c++]);', /never sets c back/],
  ['const a = list.length; const b = list.length; use(a, b);', /same value as a line above/],
  ['n.put(3, list[n + 1]); n.put(4, list[n]); n.put(5, list[n + 1]);', /same value as a line above/],
  ['list.left = use(n - 1); list.right = use(n - 1);', /same value as a line above/],
  ['for (const key in list) use(key + 1);', /makes key a string/],
  ['list.pop;', /changes nothing/],
  ['n === 2;', /changes nothing/],
  ['n = !n;', /Nothing uses what the variable n gets/],
  ['if (n) { }', /condition has nothing/],
  ['for (const each of list) ; use(each);', /loop has nothing/],
  ['if (n > 0 && list && n > 0) use();', /both sides of a &&/],
  ['n = n; use(n);', /both sides of a =/],
  ['try { use(1); use(2); use(3); } catch {}', /skips the lines after it/],
  ['use([[0, 1], [1, 0], [0, 1]]);', /entry stands twice/],
  ['use({ left: [0, 1], right: [0, 1] });', /entry stands twice/],
  ['try { for (const each of list) use(each); } catch { }', /ends the whole loop/],
  ['if (n > 0) use(); else if (n < list.length - 1) use();', /skipped whenever/],
  ['use(new Array(n).map(() => 0));', /only empty places/],
  ['for (const each of list) { return use(each); }', /first turn/],
  ['const row = []; for (const each of list) { row[0] = each; n.push(row); }', /stores this same array/],
  ['use(Array(n).fill([]));', /one and the same array/],
  ['const row = []; use(Array(n).fill(row));', /one and the same array/],
  ['use(list[n - 1], n); use(list[n - 1], n);', /statement stands twice/],
  ['use(n, 1, 1); use(n, 1, 0); use(n, 1, 1);', /statement stands twice/],
  ['list.concat([n]);', /what concat\(\) gives back/],
  ['if (n) if (list) use(1); else use(2);', /next else belongs/],
  ['if (n > 1) use(n - 1); else if (list) use(n + 1);', /follow its else are skipped/],
  ['for (const item of list) { n = 0; if (item) n++; } use(n);', /afresh in every turn/],
  ['if (n) this.on = true; this.on = false;', /replaces whatever the lines above/],
  ['use(list.filter((item) => { item.on; }));', /unless it says return/],
  ['use(n === 2 || 3);', /not compared with anything/],
  ['use(n === (2 || 3));', /only that one is compared/],
  ['use(n in [2, 3]);', /has such an index/],
  ['if (n = 3) use();', /assigns a value/],
  ['use(list[n][n + 1]);', /uses n twice/],
  ['switch (n) { case 2: use(); case 3: use(); }', /runs on into the next/],
  ['list[n].meet(list[n]);', /hands an object to itself/],
  ['while (n < 9) { if (list[n]) continue; n++; }', /without running n\+\+/],
  ['const spare = n;', /spare is never used/],
  ['let count = 0; use(count);', /count never gets another value/],
];

const USUAL = [
  'for (let c = n - 1; c >= 0; c--) use(c);',
  'for (let c = 0; n > c; c += 2) use(c);',
  'for (let c = 0; c >= -1; c--) use(c);',
  'for (let c = 0; c <= list.length; c++) use(c);',
  'while (n < list.length) list.pop();',
  'while (n < 9) n++;',
  'if (n) { } else use();',
  'n && use();',
  'use(n || 3, Array(n).fill(n));',
  'let row = []; for (const each of list) { n.push(row); row = [each]; }',
  'use([[0, 0, 1], [0, 0, 1]]);',
  'try { use(); } catch (error) { use(); }',
  'for (const each of list) { use(n); n = each; }',
  'while (n < 9) n = n + 1;',
  'const show = () => use(n); n = 2; show();',
  'use([0, 0, 1], list.slice(n - 1, n + 2));',
  'switch (n) { case 2: case 3: use(); break; default: use(); }',
  'list.forEach((item, index) => use(index));',
  'const size = n; use({ size });',
  'const a = n - 1; const b = n - 1; use(a, b);',
];

describe('code that looks wrong', () => {
  for (const [body, note] of ODD) {
    it(`is found in "${body}"`, () => {
      expect(notesOn(body)).to.have.lengthOf(1);
      expect(notesOn(body)[0]).to.match(note);
    });
  }
  for (const body of USUAL) it(`is not found in "${body}"`, () => expect(notesOn(body)).to.deep.equal([]));

  it('is found in both of two conditions that lead to the same statement', () => {
    const notes = notesOn('if (n > 0) use(list[n - 1]); if (n < 9) use(list[n - 1]);');
    expect(notes.filter((note) => note.includes('just the same statement'))).to.have.lengthOf(2);
  });

  it('is found in both of two methods that are the same', () => {
    const found = odditiesOf('class A { up() { return this.at(1); } down() { return this.at(1); } }');
    expect(found.map(({ note }) => /body as (\w+)/.exec(note)?.[1])).to.deep.equal(['down', 'up']);
  });

  it('is found in a variable that a constructor fills in place of a field', () => {
    const notes = (stored: string) =>
      odditiesOf(`class A { constructor() { let all = []; ${stored} } first() { return this.all[0]; } }`).map(
        ({ note }) => note,
      );
    expect([notes('all.push(1);'), notes('this.all = all;')]).to.deep.equal([
      ['This is a new variable, and not the field this.all.'],
      [],
    ]);
  });

  it('is in no right solution', () => {
    const right = examplesIn().filter(({ label }) => isRight(label));
    const found = right.flatMap(({ folder, assignment }) =>
      (assignment === 'life-grid' ? ['LifeCell.ts', 'LifeGrid.ts'] : ['Cell.ts', 'LifeBoard.ts']).flatMap(
        (name) => odditiesOf(ts.transpile(textOf(folder, name), { target: ts.ScriptTarget.ES2022 })),
      ),
    );
    expect(right).to.have.lengthOf.above(30);
    expect(found.map(({ note }) => note)).to.deep.equal([]);
  });
});
