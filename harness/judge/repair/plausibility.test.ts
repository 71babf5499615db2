import { expect } from 'chai';
import { compile } from '../compile/compile';
import { Work } from '../work';
import { candidatesFor, describeEdit } from './candidates';
import { alsoInTheCopy } from './pasted-twice';
import { oddityChange } from './plausibility';

/** The edits of a function, the likeliest first, where no line is more suspect than another. */
function editsOf(body: string) {
  const files = [
    {
      name: 'a.ts',
      path: 'a.ts',
      text: `export function work(rows: number, use: (n: number) => void) {\n${body}\n}`,
    },
  ];
  const assignment = { id: 'a', title: 'A', provided: [], stages: [], starter: files };
  return candidatesFor(new Work({ assignment } as never, compile(assignment, files)), [], {});
}
const loop = (head: string) => `for (${head}) {\nuse(r);\n}`;
const RIGHT = 'let r = 0; r < rows; r++';

describe('the order of the edits', () => {
  it('begins with one that puts an odd loop right', () => {
    const [first] = editsOf(loop('let r = 0; r > rows; r++'));
    expect(describeEdit(first)).to.include(`→ \`for (${RIGHT})`);
    expect(first.ends?.note).to.match(/do not fit each other/);
  });

  it('begins with one that makes a line like its fellows', () => {
    const [first] = editsOf([RIGHT, 'let r = 0; r <= rows; r++', RIGHT].map(loop).join('\n'));
    expect([first.place.line, describeEdit(first).includes(`→ \`for (${RIGHT})`)]).to.deep.equal([5, true]);
  });

  it('has a change of a constant that is used twice after a change of one use', () => {
    const texts = editsOf('use(LEAST);\nuse(LEAST + MOST);\n}\nconst LEAST = 2;\nconst MOST = 3;\n{').map(
      describeEdit,
    );
    const indexOf = (text: string) => texts.findIndex((each) => each.includes(`→ \`${text}`));
    expect(indexOf('use(MOST)')).to.be.within(0, indexOf('const LEAST = 3'));
  });

  it('knows an edit that makes the code odd', () => {
    const changeBy = (text: string) =>
      editsOf('if (rows > 0) use(1);\nconst top = rows - 1;\nuse(top < rows ? 1 : 2);')
        .filter((edit) => describeEdit(edit).includes(`→ \`${text}`))
        .map(oddityChange);
    expect([changeBy('use(top < top'), changeBy('use(top <= rows')]).to.deep.equal([[1], [0]]);
  });
});

describe('a statement that was pasted', () => {
  it('can be given the same edit in both places', () => {
    const pasted = 'if (rows - 1 > 0) use(rows - 2);';
    const twice = editsOf(`${pasted}\nuse(0);\n${pasted}`).flatMap((edit) => alsoInTheCopy(edit) ?? []);
    expect(twice.map(({ changes }) => changes.map(({ text }) => text))).to.deep.include(['>=', '>=']);
    expect(editsOf(pasted).filter(alsoInTheCopy)).to.deep.equal([]);
  });
});
