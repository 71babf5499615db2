// An assignment from a folder, from `init` to graded work.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { edited, folderOf, textOf, under } from '../dev/testing/files';
import { criterionIn, gradeOf, gradingTests, lifegrade, losses } from '../dev/testing/grading';
import { filesIn } from '../files/own-files';
import { init } from '../library/init';
import { PACKAGE_ROOT } from '../package';
import { PLAIN, textReport } from '../reports/text';

function newAssignment(changes: Record<string, string | ((text: string) => string)> = {}) {
  const folder = join(folderOf(), 'My Wallet');
  init(folder);
  for (const [path, change] of Object.entries(changes)) {
    writeFileSync(join(folder, path), typeof change === 'string' ? change : change(textOf(folder, path)));
  }
  return { folder, rubric: join(folder, 'rubric.yaml') };
}

const { folder, rubric } = newAssignment();
const RIGHT = { 'Wallet.ts': textOf(folder, 'solution/src/Wallet.ts') };
const SLIP = edited(RIGHT, ['this.cents += cents', 'this.cents -= cents']);
const scores = ({ criteria }) => Object.fromEntries(criteria.map(({ id, points }) => [id, points]));

describe('an assignment of your own', () => {
  const grading = gradingTests({ rubric });

  grading(
    'gives a right solution full marks, whether its types are written or inferred',
    edited(RIGHT, ['balance(): number', 'balance()']),
    (result) => expect(result).to.include({ assignment: 'my-wallet', score: 50, maxScore: 50 }),
  );

  grading(
    'says of the starter that it is not written',
    { 'Wallet.ts': textOf(folder, 'starter/src/Wallet.ts') },
    (result) => {
      expect(result.score).to.equal(10);
      expect(criterionIn(result, 'adding'))
        .to.include({ unwritten: true })
        .and.have.property('message')
        .include('balance() in Wallet is not written yet');
    },
  );

  grading('shows the shrunk calls, both values and the line, and charges a slip once', SLIP, (result) => {
    const { message, evidence } = criterionIn(result, 'adding');
    expect(message).to.include('Expected 1, but your code gave -1.');
    expect(evidence?.code).to.equal(
      'const wallet = new Wallet();\nwallet.add(1);\nexpect(wallet.balance()).to.equal(1);',
    );
    expect(evidence?.source?.[0].text).to.equal('this.cents -= cents;');
    expect(scores(result)).to.include({ adding: 7.5, spending: 20 });
    expect(criterionIn(result, 'spending').mended).to.equal(true);
    expect(textReport(result, PLAIN)).not.to.match(/board|cell|Stage|\+= cents/i);
  });

  grading(
    'shows a failure that no edit repairs as following from the one that it needs',
    edited(RIGHT, ['this.cents += cents', 'this.cents = Math.max(7, Math.sqrt(cents))']),
    (result) =>
      expect(criterionIn(result, 'spending'))
        .to.include({ status: 'fail', followsFrom: 'adding' })
        .and.not.have.property('mended'),
  );

  grading(
    'derives signatures and private-fields from the starter',
    edited(
      RIGHT,
      ['private cents', 'cents'],
      ['spend(cents: number): boolean', 'spend(cents: number): unknown'],
    ),
    (result) => {
      expect(losses(result)).to.deep.equal({ signatures: 'fail', 'private-fields': 'fail' });
      expect(criterionIn(result, 'signatures').message).to.include(
        'a public method spend(cents: number): boolean in Wallet',
      );
    },
  );

  grading(
    'judges the rest of work that does not parse',
    edited(RIGHT, ['return true;', 'if (this.\nreturn true;']),
    (result) => expect(losses(result)).to.deep.equal({ compiles: 'fail' }),
  );

  it('gives no credit for a repair that no criterion pays for', async () => {
    const free = newAssignment({ 'rubric.yaml': (text) => text.replace('points: 15', 'points: 0') });
    expect((await gradeOf(SLIP, { rubric: free.rubric })).score).to.be.below(35);
  });

  it('groups the students who fail in the same way, and finds them in any download', async () => {
    const out = folderOf();
    const overspends = { 'Wallet.ts': textOf(folder, 'mistakes/overspends/src/Wallet.ts') };
    const input = folderOf({
      ...under('class/a/', overspends),
      ...under('class/b/src/', overspends),
      ...under('class/c/', SLIP),
    });
    await lifegrade(['grade', input, '--rubric', rubric, '--out', out]);
    expect(textOf(out, 'index.html')).to.match(
      /refuses to spend more than it holds&quot; gives true<\/span><span class="number">2 students[^]*wallet\.spend\(501\)/,
    );
    expect(textOf(out, 'grades.csv')).to.match(
      /maxScore,compiles,signatures,private-fields,adding,spending,late/,
    );
  });

  it('is handed out with its tests and no solution, and the handout gives the same score', async () => {
    const out = folderOf();
    await lifegrade(['handout', '--rubric', rubric, '--out', out]);
    const files = filesIn(out).filter(([path]) => !path.endsWith('.tgz'));
    expect(files.join()).not.to.match(/this\.cents|overspends|board/i);
    expect(textOf(out, 'README.md')).to.match(/^# Wallet[^]*\| `spending` \| 20 \|/);
    writeFileSync(join(out, 'src', 'Wallet.ts'), SLIP['Wallet.ts']);
    const { stdout } = await lifegrade(['check', out, '--format', 'json'], { cwd: out });
    expect(JSON.parse(stdout)).to.deep.include({ score: 42.5, notes: [] });
  });

  it('has no viewer, and says so', async () => {
    expect(await lifegrade(['view', folderOf(RIGHT), '--rubric', rubric]))
      .to.include({ code: 2 })
      .and.have.property('stderr')
      .include('only for the Game of Life');
  });
});

describe('verify', () => {
  it('passes what init writes, and lists the files that students get', async () => {
    const { code, stdout } = await lifegrade(['verify', '--rubric', rubric]);
    expect(stdout).to.include('src/Wallet.ts').and.include('is ready').and.not.include('solution/');
    expect(code).to.equal(0);
  });

  it('names a mistake that loses nothing, a criterion that the starter earns, and the slips that no test notices', async () => {
    const weak = newAssignment({
      'checks/spending.test.ts': "import '../src/Wallet';\nit('loads', () => {});",
    });
    const { code, stdout } = await lifegrade(['verify', '--rubric', weak.rubric]);
    expect(stdout).to.match(
      /starter passes every test of spending[^]*No points are lost by a wallet that spends[^]*Wallet\.ts:13 .*cents >= this\.cents/,
    );
    expect(code).to.equal(1);
  });

  it('names a wrong solution that does not parse', async () => {
    const broken = newAssignment({ 'mistakes/overspends/src/Wallet.ts': (text) => `${text}}}` });
    const { code, stdout } = await lifegrade(['verify', '--rubric', broken.rubric]);
    expect([code, stdout]).to.match(/^1,.*has a syntax error/s);
  });

  it('names the test that the solution fails', async () => {
    const { code, stdout } = await lifegrade([
      'verify',
      '--rubric',
      newAssignment({ 'solution/src/Wallet.ts': SLIP['Wallet.ts'] }).rubric,
    ]);
    expect([code, stdout]).to.match(/^1,.*The solution fails adding[^]*Wallet\.ts, line 9/s);
  });
});

describe('a mistake in the folder', () => {
  const inRubric = (from: string, to: string) => ({
    'rubric.yaml': (text: string) => text.replace(from, to),
  });
  const MISTAKES: [Parameters<typeof newAssignment>[0], RegExp][] = [
    [
      { 'checks/adding.test.ts': (text) => text.replace(/import \{ expect.*/, '') },
      /No work can be graded.*solution fails adding[^]*adding\.test\.ts/,
    ],
    [
      {
        ...inRubric('starter: starter', 'starter: starter\nprovided: [Coin.ts]'),
        'starter/src/Coin.ts': "\nexport const coin: number = '';",
      },
      /provided file Coin\.ts, line 2, does not compile/,
    ],
    [inRubric('checks/adding', 'checks/ading'), /rubric\.yaml, line 18: cannot read the test file/],
    [inRubric('title: Wallet', 'titel: Wallet'), /line 2: there is no setting "titel"/],
    [
      inRubric('adding.test.ts }', 'adding.test.ts, needs: spending }'),
      /line \d+: these need each other in a circle: adding → spending → adding/,
    ],
    [inRubric('needs: [adding]', 'needs: [addin]'), /line 20: there is no criterion "addin"/],
    [inRubric('starter: starter', 'starter: start'), /line 4: cannot read the folder start/],
    [
      inRubric('title: Wallet', 'edges: wrap'),
      /line 2: "edges" is a setting of life-board and life-grid alone/,
    ],
    [
      { 'checks/adding.test.ts': "import '../src/Wallet';" },
      /adding\.test\.ts, line 1: the file has no tests/,
    ],
    [
      { 'checks/adding.test.ts': "\nimport 'lodash';" },
      /adding\.test\.ts, line 2: 'lodash' cannot be imported/,
    ],
    [
      { 'checks/adding.test.ts': (text) => text.replace('src/Wallet', 'src/Purse') },
      /adding\.test\.ts, line 4: the file does not load.*Purse/,
    ],
  ];
  for (const [changes, cause] of MISTAKES) {
    it(`is refused before anyone is graded: ${cause.source}`, async () => {
      const out = join(folderOf(), 'grades');
      const { code, stderr } = await lifegrade([
        'grade',
        folderOf(under('a/', RIGHT)),
        '--rubric',
        newAssignment(changes).rubric,
        '--out',
        out,
      ]);
      expect(stderr).to.match(cause);
      expect([code, existsSync(join(out, 'results.json'))]).to.deep.equal([2, false]);
    });
  }
});

describe('the bank example', () => {
  const bank = join(PACKAGE_ROOT, 'reference', 'assignments', 'bank');

  it('does not take a constructor with an empty body for one that is not written', async () => {
    const { message, evidence } = criterionIn(
      await gradeOf(join(bank, 'class', 'Cleo Madeup'), { rubric: join(bank, 'rubric.yaml') }),
      'withdrawals',
    );
    expect(message).to.include('"can take out everything": Expected true, but your code gave false.');
    expect(evidence?.source?.[0].text).to.include('amount >= this.total');
  });
});

describe('slips that only JavaScript allows', () => {
  const COUNTER = `class Counter {
  #seen = [];
  note(n) {
    this.#seen.push(n);
  }
  total() {
    let sum = 0;
    for (const n of this.#seen) {
      sum += n;
    }
    return sum;
  }
}
module.exports = { Counter };
`;
  const test = (body: string) =>
    `const { expect } = require('chai');\nconst { Counter } = require('../src/Counter');\n${body}`;
  const rubric = join(
    folderOf({
      'rubric.yaml': `assignment: counter\nstarter: starter\npoints: { compiles: 1, signatures: 1 }\ncriteria:
        - { id: sums, points: 4, tests: sums.js }
        - { id: more, points: 4, tests: more.js, needs: [sums] }`,
      'starter/src/Counter.js':
        'class Counter {\n  note(n) {}\n  total() {}\n}\nmodule.exports = { Counter };',
      'sums.js': test(
        "it('none', () => expect(new Counter().total()).to.equal(0));\nit('one', () => { const c = new Counter(); c.note(2); expect(c.total()).to.equal(2); });",
      ),
      'more.js': test(
        "it('two', () => { const c = new Counter(); c.note(2); c.note(3); expect(c.total()).to.equal(5); });",
      ),
    }),
    'rubric.yaml',
  );
  const graded = (from: string, to: string) =>
    gradeOf(edited({ 'Counter.js': COUNTER }, [from, to]), { rubric });

  it('a #field that is not declared costs compiles alone', async () => {
    const result = await graded('#seen = [];', '');
    expect(losses(result)).to.deep.equal({ compiles: 'fail' });
    expect(criterionIn(result, 'compiles').message).to.match(/line 4.*#seen/);
  });

  it('a const that changes is charged once, at its declaration', async () => {
    const result = await graded('let sum', 'const sum');
    expect(result.score).to.equal(8);
    expect(criterionIn(result, 'sums').evidence?.source?.map(({ line }) => line)).to.include(7);
  });

  it('a half-typed line leaves the rest of its method to be judged', async () => {
    expect(criterionIn(await graded('sum += n;', 'sum += n['), 'sums').points).to.equal(2);
  });

  it('a class that is exported in another way is said to be so', async () => {
    expect(criterionIn(await graded('{ Counter };', 'Counter;'), 'signatures').message).to.include(
      'You have written Counter, but other files cannot import it',
    );
  });
});
