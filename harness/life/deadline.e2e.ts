// Work as it comes in at a deadline: several mistakes, and lines that break off.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { pointsIntoMethod } from '../dev/measure/pointing';
import { paste } from '../dev/testing/examples';
import { BOARD, edited, GRID, textOf } from '../dev/testing/files';
import { criterionIn, gradingTests, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { concernsAbout } from '../reports/attention';
import { tasksIn } from '../reports/feedback';
import { PLAIN, textReport } from '../reports/text';

const CASES = join(PACKAGE_ROOT, 'reference', 'cases', 'deadline');
const LABELS = JSON.parse(textOf(CASES, 'labels.json'));

/** What must not be said of each, since it is not true of that program. */
const UNTRUE = {
  'increments-twice': /wrong neighbours/,
  'transposes-to-pass': /changes no cell/,
  'commit-then-count': /changes no cell/,
  'wiring-unwritten': /lost through/,
  'act-never-called': /same mistake/,
  'while-assigns': /One mistake|With a small change/,
};
const UNSEEN = ['endless-step-hides-counting', 'transposes-to-pass', 'pseudo-code-over-stubs'];

const example = (name: string) =>
  Object.fromEntries(
    readdirSync(join(PACKAGE_ROOT, 'reference/examples', name))
      .filter((file) => file.endsWith('.ts'))
      .map((file) => [file, textOf(PACKAGE_ROOT, 'reference/examples', name, file)]),
  );

describe('work at a deadline', () => {
  const grading = gradingTests();
  for (const [name, { fairScore, mustLose = [], mistakes }] of Object.entries<never>(LABELS)) {
    grading(name, join(CASES, name), (result) => {
      if (fairScore) expect(result.score).to.be.closeTo(fairScore, 5);
      for (const id of mustLose) expect(losses(result)).to.have.property(id);
      if (UNSEEN.includes(name)) expect(losses(result)).to.have.property('rules-in-cell');
      if (name in UNTRUE) {
        expect(textReport(result, PLAIN, 'all') + JSON.stringify(concernsAbout(result))).not.to.match(
          UNTRUE[name],
        );
      }
      const wanted = (mistakes as { lines: Record<string, number[]> }[]).flatMap(({ lines }) =>
        Object.entries(lines).flatMap(([file, all]) => all.map((line) => ({ file, line }))),
      );
      for (const { criterion } of tasksIn(result).filter((task) => task.criterion.evidence?.source)) {
        expect(
          pointsIntoMethod({ ...result, criteria: [criterion] }, wanted),
          `the first line of ${criterion.id}`,
        ).to.equal(true);
      }
    });
  }

  /** A statement of the reference that is left out, the least that the rest must earn, and whether a person must look. */
  const MISSING: [Record<string, string>, string, number, boolean][] = [
    [GRID, 'this.neighbors.push(neighbor);', 70, false],
    [BOARD, 'this.neighbours.push(neighbour);', 65, false],
    [BOARD, 'for (const row of this.cells) for (const cell of row) cell.act();', 81, false],
    [BOARD, 'for (const row of this.cells) for (const cell of row) cell.plan();', 81, false],
    [BOARD, 'this.alive = alive;', 47, true],
  ];
  for (const [files, statement, least, isListed] of MISSING) {
    grading(`without ${statement} the rules are still judged`, edited(files, [statement, ';']), (result) => {
      expect(losses(result)).not.to.have.any.keys('survival-rule', 'birth-rule');
      expect(result.score).to.be.at.least(least);
      if (isListed) expect(concernsAbout(result)[0].kind).to.equal('Blocked');
    });
  }

  grading(
    'a line that breaks off at a dot costs no more than it would if it did not parse',
    edited(BOARD, ['    this.neighbours.push(', '    this.neighbours.\n    this.neighbours.push(']),
    (result) => {
      expect(result.score).to.equal(87);
      expect(criterionIn(result, 'compiles').message).to.include('ends in a dot');
    },
  );

  grading(
    'a wrong wiring earns nothing while the step is a stub',
    edited(
      BOARD,
      [
        'for (const row of this.cells) for (const cell of row) cell.plan();',
        "throw new Error('Not implemented');",
      ],
      ['this.neighbours.push(neighbour);', 'this.neighbours.push(neighbour, neighbour);'],
    ),
    (result) => expect(losses(result)).to.have.property('edge-neighbours'),
  );

  const counted = example('life-board/right-counted-slots-prefilled-with-self');
  grading(
    'a loop that builds the grid from 1 is repaired like any offset of one',
    edited(counted, [
      'for (let c = 0; c < cols; c++) this.cells[r].push',
      'for (let c = 1; c < cols; c++) this.cells[r].push',
    ]),
    (result) => expect(result.score).to.be.at.least(83),
  );
  grading(
    'a slip that makes a count of neighbours vary by place fails no design criterion',
    edited(counted, ['i >= 0 &&', 'i >= 1 &&']),
    (result) => expect(losses(result)).to.have.all.keys('edge-neighbours', 'samples', 'any-sequence'),
  );
  /** Two slips of which each keeps the other's repair from passing a test, the least score, and a line that must be shown. */
  const PAIRS: [string, [string, string][], number, RegExp][] = [
    [
      'life-board/right-cell-finds-its-neighbours',
      [
        ['j < 0 ||', 'j > 0 ||'],
        ['i < this.neighbors', 'i > this.neighbors'],
      ],
      64,
      /i > this.neighbors/,
    ],
    [
      'life-board/right-short-array',
      [
        ['dc <= 1', 'dc <= 2'],
        ['count++;', ';'],
      ],
      64,
      /dc <= 2.*,;$/,
    ],
    [
      'life-board/right-debug-prints-and-extras',
      [
        ['j = c - 1', 'j = r - 1'],
        ['return this.alive;', 'return this.next;'],
      ],
      69,
      /return this.next/,
    ],
    [
      'life-board/right-counted-slots-prefilled-with-self',
      [
        ['this.alive = value;', ';'],
        ['[r][c].setAlive(new', '[c][c].setAlive(new'],
      ],
      47,
      /setAlive\(value/,
    ],
    [
      'life-grid/right-edge-cases-spelled-out',
      [
        ['c < cols; c++) {', 'c < cols; r++) {'],
        ['i == 0', 'i != 0'],
      ],
      60,
      /c < cols; r\+\+/,
    ],
  ];
  for (const [name, slips, least, line] of PAIRS) {
    grading(`two slips that hide each other in ${name}`, edited(example(name), ...slips), (result) => {
      expect(result.score).to.be.within(least, 83);
      expect(
        tasksIn(result)
          .map(({ criterion }) => criterion.evidence?.source?.[0].text)
          .join(),
      ).to.match(line);
    });
  }

  /** Of the labelled deadline work: what it loses, and for some a criterion with words of its first line. */
  const LOSSES: [string, string[], [string, RegExp]?][] = [
    [
      'life-grid/map-of-keys',
      ['grid-construction', 'plan-is-pure'],
      ['grid-construction', /return new LifeCell/],
    ],
    ['life-grid/out-of-time', ['grid-construction', 'birth-rule', 'edge-neighbours']],
    ['life-grid/british-spelling-2', ['signatures', 'plan-is-pure']],
    ['life-grid/setup-helpers', ['signatures', 'die', 'edge-neighbours'], ['signatures', /kill\(\)/]],
    [
      'life-grid/chatty-notes',
      ['grid-construction', 'survival-rule', 'simultaneous-update'],
      ['simultaneous-update', /cell\.act;/],
    ],
    ['life-grid/static-store', ['die', 'private-fields'], ['any-sequence', /static cells/]],
    ['life-board/var-and-debug', ['birth-rule', 'edge-neighbours'], ['edge-neighbours', /i > this\.H/]],
    [
      'life-board/named-constants-2',
      ['size-constructor', 'survival-rule', 'birth-rule'],
      ['birth-rule', /=== MIN_TO_SURVIVE/],
    ],
    ['life-board/compass-ifs', ['edge-neighbours', 'no-position'], ['edge-neighbours', /\/\/ SE/]],
    [
      'life-board/second-constructor-later',
      ['state-constructor', 'toggle-state', 'edge-neighbours', 'shared-construction'],
    ],
    ['life-board/snake-case-range', ['compiles', 'state-constructor', 'private-fields']],
    [
      'life-board/same-row-again',
      ['size-constructor', 'get-state', 'birth-rule'],
      ['size-constructor', /let row/],
    ],
    [
      'life-board/rewires-every-turn',
      ['compiles', 'toggle-state', 'edge-neighbours', 'no-position'],
      ['edge-neighbours', /linkUp/],
    ],
    ['life-grid/named-rules', ['plan-is-pure', 'edge-neighbours'], ['plan-is-pure', /this\.die\(\)/]],
    ['life-grid/all-pairs', ['compiles', 'simultaneous-update'], ['simultaneous-update', /\.plan\(\)/]],
    ['life-grid/british-spelling-3', ['signatures', 'edge-neighbours'], ['edge-neighbours', /r > 0/]],
    ['life-grid/x-and-y', ['grid-construction', 'survival-rule'], ['grid-construction', /return this/]],
    [
      'life-grid/enum-states',
      ['compiles', 'grid-construction', 'birth-rule'],
      ['grid-construction', /width = rows/],
    ],
    [
      'life-grid/flat-array-hash',
      ['grid-construction', 'survival-rule'],
      ['grid-construction', /row \* this/],
    ],
    [
      'life-grid/import-left-commented',
      ['compiles', 'die', 'survival-rule'],
      ['compiles', /When you are ready/],
    ],
    ['life-grid/map-of-keys-3', ['signatures', 'birth-rule'], ['birth-rule', /const planned/]],
    [
      'life-board/compass-ifs-2',
      ['toggle-state', 'edge-neighbours', 'shared-construction'],
      ['edge-neighbours', /\/\/ [WE]$/],
    ],
    ['life-board/refresh-each-turn', ['compiles', 'get-state', 'edge-neighbours']],
    ['life-grid/try-catch-bounds', ['compiles', 'edge-neighbours']],
    ['life-grid/linked-list-neighbours', ['survival-rule', 'edge-neighbours']],
    [
      'life-grid/wire-while-building',
      ['survival-rule', 'edge-neighbours'],
      ['edge-neighbours', /above\[c \+ 1\]/],
    ],
    [
      'life-board/half-typed-rule',
      ['compiles', 'birth-rule', 'private-fields'],
      ['birth-rule', /if \( x ==$/],
    ],
    ['life-grid/csharp-regions', ['compiles', 'survival-rule']],
    ['life-grid/phase-dispatcher', ['compiles', 'grid-construction', 'survival-rule']],
    ['life-board/birth-half-typed', ['compiles', 'set-state', 'birth-rule']],
    ['life-grid/python-range', ['compiles', 'survival-rule']],
    ['life-grid/trailing-dot', ['compiles', 'die', 'birth-rule'], ['birth-rule', /!this\.isAlive;/]],
    [
      'life-grid/ones-and-zeros-3',
      ['compiles', 'die', 'simultaneous-update'],
      ['simultaneous-update', /let nextBit/],
    ],
  ];
  for (const [name, lost, [id, line] = []] of LOSSES) {
    grading(name, join(PACKAGE_ROOT, 'reference', 'deadline', name), (result) => {
      expect(
        Object.keys(losses(result)).filter((each) => !['samples', 'any-sequence'].includes(each)),
      ).to.deep.equal(lost);
      if (id) expect(criterionIn(result, id).evidence?.source?.[0].text).to.match(line as RegExp);
    });
  }

  const NOT_SAID = {
    'life-grid/half-typed-plan': /gave undefined or null|nothing in its body/,
    'life-grid/functional-fan': /every cell is dead/,
    'life-board/keeps-snapshot': /Your cells change one at a time/,
    'life-grid/linked-list-neighbours': /top left corner leaves out its right, bottom/,
    'life-board/no-next-field': /for one of the two ways/,
    'life-board/c-style-while-loops': /let j = 0;\s+The loop around/,
    'life-grid/snake-case': /size\(\)/,
  };
  for (const [name, untrue] of Object.entries(NOT_SAID)) {
    grading(`${name} is not told ${untrue}`, join(PACKAGE_ROOT, 'reference', 'deadline', name), (result) => {
      expect(result.score).to.be.within(30, 90);
      expect(textReport(result, { ...PLAIN, width: 1000 }, 'all')).not.to.match(untrue);
    });
  }

  for (const [name, id, goesRound] of [
    ['life-board/no-semicolons', 'simultaneous-update', true],
    ['life-grid/hash-fields', 'birth-rule', true],
    ['life-grid/tabs-and-vars', 'edge-neighbours', true],
    ['life-grid/static-store', 'any-sequence', false],
  ] as const) {
    grading(
      `the test to paste for ${name} passes on a right program`,
      join(PACKAGE_ROOT, 'reference', 'deadline', name),
      (result) => {
        const code = criterionIn(result, id).evidence?.code as string;
        expect(code.includes('Other mistakes may show')).to.equal(goesRound);
        paste(code, name.startsWith('life-board') ? BOARD : GRID);
      },
    );
  }

  grading(
    'a wiring that crashes on some shapes, beside a table of constants, is not taken for shared state',
    edited(example('life-grid/right-lookup-table'), ['nr >= rows', 'nr >= cols']),
    (result) => expect(losses(result)).to.have.all.keys('edge-neighbours', 'samples', 'any-sequence'),
  );
  grading(
    'two slips cost no more than their sum',
    edited(BOARD, ['newState[r][c]', 'true'], ['cells.length - 1)', 'cells.length)']),
    (result) => expect(result.score).to.be.at.least(100 - 5 - 17),
  );
});
