// What the feedback shows and says of work that has several mistakes.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { edited, GRID, textOf } from '../dev/testing/files';
import { criterionIn, gradingTests, losses } from '../dev/testing/grading';
import { PACKAGE_ROOT } from '../package';
import { PLAIN, textReport } from '../reports/text';

const FIRST_LINES: [mistake: string, name: string, criterion: string, line: RegExp][] = [
  ['two returns keep nothing', 'life-board/result-thrown-away', 'simultaneous-update', /return n === 3/],
  ['a counter is declared beside a wrapping index', 'life-board/donut-board', 'edge-neighbours', /%/],
  ['two loops have one limit', 'life-board/step-cut-off', 'get-state', /q < size/],
  ['a plan flips a flag', 'life-grid/plan-flips-a-flag', 'plan-is-pure', /!this\.mustChange/],
  ['a helper for births breaks off', 'life-board/birth-branch-half-typed', 'birth-rule', /if \(n ===/],
  ['two wirings both run', 'life-board/merged-wires-twice', 'edge-neighbours', /addNeighbor|this\.connect/],
  [
    'the call of the wiring is a comment',
    'life-board/wiring-call-commented-out',
    'edge-neighbours',
    /^\/\/ this/,
  ],
  ['git has left its marks in another file', 'life-grid/conflict-markers-left', 'edge-neighbours', /colOk =/],
  [
    'a demonstration stands beside a static field',
    'life-grid/static-board-and-demo',
    'any-sequence',
    /static store/,
  ],
  ['a toggle hands a setter true', 'life-board/else-if-neighbours', 'toggle-state', /changeState\(true/],
  [
    'a new cell is handed its neighbours too soon',
    'life-board/handed-neighbours-when-made',
    'edge-neighbours',
    /new Cell/,
  ],
  ['a call of several lines wraps around', 'life-board/pasted-torus', 'edge-neighbours', /%/],
  [
    'a count returns at the first dead neighbour',
    'life-board/count-returns-at-first-dead',
    'birth-rule',
    /return count/,
  ],
  [
    'a case has no break, and the wiring is slow',
    'life-board/slow-wiring-and-missing-break',
    'survival-rule',
    /= this\.state/,
  ],
  [
    'a board is left with a trial pattern',
    'life-board/test-blinker-left-in',
    'size-constructor',
    /set\(true/,
  ],
  ['a grid is left with a trial pattern', 'life-grid/test-blinker-left-in', 'grid-construction', /toggle/],
  ['a birth goes by a test against 0', 'life-board/born-with-any-count', 'birth-rule', /> 0/],
  ['a cell is told only of itself', 'life-grid/forgot-this-and-a-bracket', 'edge-neighbours', /addNeighbor/],
  ['die() empties the list', 'life-grid/board-outside-the-class', 'any-sequence', /friends = \[\]/],
  ['a toggle calls a setter that is right', 'life-board/chatty-organisms', 'toggle-state', /\.revive\(\)/],
  ['a parameter is alive by default', 'life-board/alive-by-default', 'size-constructor', /= true/],
  ['a field starts as alive', 'life-grid/dead-starts-false', 'grid-construction', /dead: boolean = false/],
  [
    'a grid plans and acts, with cells that keep two lists',
    'life-grid/two-lists-and-eager-plan',
    'simultaneous-update',
    /c\.act/,
  ],
  [
    'static sizes are named like constants',
    'life-board/static-sizes-in-capitals',
    'any-sequence',
    /static ROWS/,
  ],
  ['a wrong toggle hides a static board', 'life-grid/one-static-board', 'any-sequence', /static board/],
  ['no case gives a birth', 'life-grid/starts-alive-no-births', 'birth-rule', /just right/],
  ['two loops of offsets stop short', 'life-board/trails-off-in-get-state', 'edge-neighbours', /up < 1/],
  ['the wiring is in a callback of several lines', 'life-board/hash-fields-at', 'edge-neighbours', /\.at\(/],
  ['a bound is wrong in a one-line if', 'life-board/one-bound-for-both-axes', 'edge-neighbours', /l>=n/],
  ['a helper lists the cell itself', 'life-board/default-and-self', 'edge-neighbours', /result\.push/],
  ['a toggle forgets the border', 'life-board/toggle-forgets-the-ring', 'toggle-state', /const picked/],
  ['getState adds rows', 'life-board/step-still-stub', 'get-state', /currentState\.push/],
  [
    'an excuse copies a rule that is repaired',
    'life-board/width-for-both-sizes',
    'size-constructor',
    /sizeY = w/,
  ],
  ['cells are wired in a while loop', 'life-grid/python-last-term', 'edge-neighbours', /find_neighbors/],
  ['the step of a loop is a sum', 'life-grid/endless-inner-loop', 'simultaneous-update', /y \+ 1/],
  ['two loops both stop one short', 'life-board/compass-paste', 'get-state', /length - 1/],
  ['a cell links back to each neighbour', 'life-board/introduced-twice', 'edge-neighbours', /push\(this\)/],
  ['each pair is linked from both ends', 'life-grid/handshake-twice', 'edge-neighbours', /^b\.add/],
  ['getState returns a new array', 'life-board/introduced-twice', 'get-state', /^return/],
  ['the wrong one of two setters is called', 'life-board/wrong-setter-called', 'set-state', /buf.*setNx/],
  ['a call is pasted and not changed', 'life-board/pasted-diagonal', 'edge-neighbours', /down right/],
  ['concat is called for nothing', 'life-grid/concat-thrown-away', 'edge-neighbours', /concat/],
  ['one row is built and fills the board', 'life-board/fill-one-row', 'set-state', /fill\(line\)/],
  ['a name is nearer to another that is asked for', 'life-board/off-the-bottom', 'signatures', /getstate/],
  ['only live cells are stepped', 'life-board/only-live-cells-plan', 'birth-rule', /if \(this\.field/],
  ['cells are made alive', 'life-board/while-never-ends', 'size-constructor', /new Cell\(true\)/],
  ['a new cell is toggled', 'life-board/chained-comparison', 'toggle-state', /new Cell/],
  ['new cells hide a repair of the rule', 'life-board/setstate-makes-new-cells', 'birth-rule', /== 6/],
  ['a wrong rule hides new cells', 'life-board/setstate-makes-new-cells', 'any-sequence', /new Cell/],
  ['a wrong constructor hides new cells', 'life-board/fresh-cells-on-set', 'any-sequence', /new Cell/],
  ['cells are wired as they are made', 'life-board/helper-wires-too-soon', 'edge-neighbours', /lookAround/],
  ['each neighbour is a new cell', 'life-grid/fresh-cells-as-neighbours', 'edge-neighbours', /new LifeCell/],
  [
    'one try is around all eight calls',
    'life-board/try-catch-around-all',
    'edge-neighbours',
    /\[a - 1\]\[b - 1\]/,
  ],
  [
    'four of eight directions go into a list',
    'life-board/board-decides-four-sides',
    'edge-neighbours',
    /\[x \+ 1\]/,
  ],
  ['two ranges leave out their ends', 'life-grid/python-habits-2', 'edge-neighbours', /range\(-1, 1\)/],
  ['a try is meant to catch a missing cell', 'life-grid/try-catch-edges-3', 'edge-neighbours', /addNeighbor/],
  ['a toggle only returns its answer', 'life-board/commit-backwards', 'toggle-state', /return !this/],
  [
    'a table of named directions is too short',
    'life-grid/string-states-no-diagonals',
    'edge-neighbours',
    /const compass/,
  ],
  ['the loops around it are as usual', 'life-board/eight-slots-count-seven', 'set-state', /toggleState/],
  ['the step is broken too', 'life-board/stops-short-and-no-second-pass', 'edge-neighbours', /a < bottom/],
  [
    'the wiring is broken too',
    'life-board/stops-short-and-no-second-pass',
    'simultaneous-update',
    /one\.decide/,
  ],
  [
    'a count that assumes eight hides it',
    'life-board/always-eight-and-passes-reversed',
    'simultaneous-update',
    /secondPass/,
  ],
  [
    'a missing bound hides it',
    'life-board/no-negative-check-and-call-without-brackets',
    'simultaneous-update',
    /applyNext/,
  ],
  [
    'only the condition of a pasted line was changed',
    'life-grid/compass-copy-paste',
    'edge-neighbours',
    /s && w/,
  ],
  [
    'a clamp lets in one row too many',
    'life-board/lost-brackets-and-clamp-too-far',
    'edge-neighbours',
    /Math\.min\(this\.rows,/,
  ],
  [
    'a helper links two cells one way',
    'life-board/born-with-four-and-one-way-link',
    'edge-neighbours',
    /first\.addAdjacent/,
  ],
  [
    'the test that skips the cell itself is as usual',
    'life-board/try-catch-swallows',
    'edge-neighbours',
    /\.Add\(/,
  ],
  ['one line of eight is pasted and not changed', 'life-board/compass-ifs-3', 'edge-neighbours', /\/\/ SW/],
  ['such a line makes the step throw', 'life-board/compass-points', 'edge-neighbours', /\/\/ SE/],
  [
    'one of nine cases names a wrong cell',
    'life-grid/nine-cases-longhand',
    'edge-neighbours',
    /a\[r\]\[c\], a/,
  ],
  ['one side lacks a neighbour', 'life-grid/corners-then-sides', 'edge-neighbours', /b\[R - 1\]\[j\]/],
  ['one call of eight is left out', 'life-grid/compass-and-dangling-dot', 'edge-neighbours', /\/\/ NW/],
  ['a table lacks an entry', 'life-board/named-offsets', 'edge-neighbours', /down: 1, right: 0/],
  ['rows and columns have the same wrong bound', 'life-grid/spanish-names', 'edge-neighbours', /f - 1 > 0/],
  [
    'both loops of act() end too soon',
    'life-grid/short-act-loop-half-line',
    'edge-neighbours',
    /i < this\.lastRow/,
  ],
  ['nothing leaves out the cell itself', 'life-grid/three-by-three-box', 'edge-neighbours', /addNeighbor/],
  ['neighbours that wrap are gathered in a list', 'life-board/video-tutorial', 'edge-neighbours', /% rows/],
  ['the wiring breaks off at a comment', 'life-grid/corners-then-edges', 'edge-neighbours', /top right/],
  [
    'there is no wiring, and the step is a stub',
    'life-grid/reached-stage-four',
    'edge-neighbours',
    /stage 5/,
  ],
  ['half of the rule is still to do', 'life-grid/numbered-rules-todo', 'birth-rule', /TODO/],
  ['a chain of conditions has no last else', 'life-grid/only-what-changes', 'survival-rule', /else if/],
  ['plan() toggles its cell', 'life-grid/plan-kills-at-once', 'plan-is-pure', /this\.toggle/],
  ['the program is slow as well as wrong', 'life-board/distance-scan', 'state-constructor', /const n =/],
  ['a brace is missing from loops that are not indented', 'life-grid/ragged-indents', 'compiles', /^}$/],
  ['a type is misspelt in a signature', 'life-grid/flat-array-index', 'compiles', /Boolean/],
  ['a counter is a constant', 'life-grid/never-ran-it', 'compiles', /const livingCount/],
  ['the export is on a line of its own', 'life-board/web-dev-defaults', 'signatures', /export default/],
  ['only inner cells are wired', 'life-board/skips-the-border-with-demo', 'edge-neighbours', /r = 1/],
  [
    'brackets are missing from a rule',
    'life-board/neighbours-array-never-initialised',
    'birth-rule',
    /== 3 \|\|/,
  ],
  [
    'a bound is one too far, and act() plans',
    'life-grid/past-the-bottom-and-plans-twice',
    'edge-neighbours',
    /y<=rows/,
  ],
  [
    'a cell keeps states for neighbours',
    'life-grid/remembers-booleans-not-cells',
    'edge-neighbours',
    /States\.push/,
  ],
  ['an else is empty', 'life-grid/no-survive-branch-skips-axes', 'survival-rule', /nothing to do/],
  ['the wiring is a note of what to do', 'life-grid/stopped-before-wiring', 'edge-neighbours', /TODO/],
  [
    'the wiring is never called, and act() has a slip',
    'life-grid/wiring-never-called-act-without-brackets',
    'simultaneous-update',
    /cell\.act;/,
  ],
  [
    'the row below lacks a neighbour',
    'life-board/toggle-left-as-stub-seven-directions',
    'edge-neighbours',
    /r \+ 1 < H/,
  ],
  [
    'a slot gets the same neighbour as another',
    'life-board/compass-slots-copy-paste',
    'edge-neighbours',
    /SW/,
  ],
  ['a table has one entry under two names', 'life-grid/grid-knows-best', 'edge-neighbours', /SW/],
  ['two lists of offsets are too short', 'life-grid/four-sides-2', 'edge-neighbours', /var di/],
  ['a key has no separator', 'life-grid/map-with-keys', 'grid-construction', /return/],
  ['a state in words is left over', 'life-grid/string-status-2', 'any-sequence', /^}$/],
  [
    'die() loses the neighbours, behind another mistake',
    'life-grid/flat-array-wrong-stride',
    'any-sequence',
    /near = /,
  ],
  [
    'boards share their cells, behind another mistake',
    'life-board/static-grid-dangling-else',
    'any-sequence',
    /static/,
  ],
  ['the indexes of two loops are text', 'life-board/for-in-keys', 'edge-neighbours', /r in this/],
  ['all cells get one list', 'life-board/reused-list', 'edge-neighbours', /let found/],
  ['one try is around all neighbours', 'life-grid/java-try-catch', 'edge-neighbours', /k < 9/],
  ['one side is an else of the other', 'life-grid/british-spelling-6', 'edge-neighbours', /else if/],
  ['index 0 is taken for no index', 'life-grid/zero-is-falsy', 'edge-neighbours', /!y/],
  ['plan() is empty, and the wiring is wrong', 'life-grid/zero-is-falsy', 'simultaneous-update', /^plan/],
  ['cellAt has the wrong stride', 'life-grid/one-long-list', 'grid-construction', /this\.height/],
  ['a loop without braces breaks off', 'life-grid/ran-out-in-act', 'compiles', /x < this\.$/],
  ['a class is imported as a type', 'life-grid/enum-states-2', 'compiles', /^import type/],
  ['act() returns in its loop', 'life-grid/early-return-and-torus', 'simultaneous-update', /return cell/],
  ['a live cell sets no next state', 'life-board/columns-first-stale', 'survival-rule', /stays alive/],
  [
    'toggle assigns in a condition, and the step skips the border',
    'life-board/assignment-in-the-if',
    'edge-neighbours',
    /i=1/,
  ],
];

/** Each scores what its label gives. */
const FAIR: [work: string, name: string][] = [
  ['the list of neighbours is static', 'life-board/static-neighbour-list'],
  ['a board counts through lists that stay empty', 'life-board/concat-and-while'],
  ['a toggle is wrong only on a grid, and no grid can be made', 'life-grid/width-never-saved'],
  ['a helper for births breaks off', 'life-board/birth-branch-half-typed'],
  ['a helper has lost its return', 'life-grid/helper-lost-its-return'],
  ['a grid kills its lonely cells itself', 'life-grid/rules-moved-into-grid'],
  ['eight tests are chained with else', 'life-board/else-if-neighbours'],
  ['one condition has two chained comparisons', 'life-board/python-chained-compare'],
  ['a repair would switch off the rule in a grid', 'life-grid/grid-counts-for-dying'],
  ['a method is compared, and not called', 'life-board/forgot-call-brackets-in-count'],
  ['all boards have one array of cells', 'life-board/one-grid-for-all-boards'],
  ['a constructor that copies nothing would hide who decides', 'life-board/board-is-referee'],
  ['a list of neighbours grows along each row', 'life-board/list-outside-loop-and-misspelt-call'],
  ['the list of neighbours is static', 'life-grid/static-neighbour-list'],
  ['a grid wires its cells in each step', 'life-grid/rewires-every-step'],
  ["a cell keeps its neighbours' states, and not its neighbours", 'life-grid/snapshot-neighbours'],
  [
    'a wrong wiring never gives the count that a wrong rule gets wrong',
    'life-board/same-table-and-state-not-copied',
  ],
  ['one edit would make up for two swaps', 'life-board/sizes-swapped-and-get-returns'],
  ['a grid steps only its live cells', 'life-grid/speed-shortcuts'],
  ["a cell's plan() is empty", 'life-grid/grid-does-everything'],
  ['a right step is on a wiring of copies', 'life-grid/defensive-copy'],
  ['all cells have one next state', 'life-grid/map-of-keys-5'],
  ['all cells have one list of neighbours', 'life-board/reused-list'],
  ['two mistakes crash alike on one line', 'life-board/holes-then-or-bounds'],
  ['a callback loses this', 'life-grid/old-style-callbacks'],
  ['every() ends a pass early', 'life-board/every-cell-guards'],
  ['cellAt counts from 1, and the rule is in English', 'life-grid/rules-in-english'],
  ['a wrong getState hides swapped sizes', 'life-board/hash-fields-only-trues'],
  ['a table has lost a bracket', 'life-grid/bracket-lost-act-pasted'],
];

const SENTENCES: [name: string, said: RegExp, untrue: RegExp][] = [
  ['life-board/static-neighbour-list', /declares is static/, /has no field for|not declared as an array/],
  ['life-board/live-cells-only-and-fresh-cells', /your cell decides rightly/, /after other calls/],
  ['life-board/early-return-count', /first turn of its loop/, /the same statement/],
  ['life-grid/continue-skips-increment', /without running x\+\+/, /left column/],
  ['life-grid/rename-stopped-halfway', /stands twice in its list/, /const offsets/],
  ['life-grid/else-if-directions', /LifeGrid\.ts:24/, /LifeGrid\.ts:22/],
  ['life-board/compass-ifs-one-based', /the same statement/, /runs for just the cells/],
  ['life-board/c-slots-count-stuck', /corner lacks its right and bottom/, /leaves out its/],
  [
    'life-board/neighbours-never-initialised',
    /Waiting for this[^]*✗ Edge neighbours \(/,
    /✗ Edge neighbours \([^]*Waiting for this/,
  ],
  ['life-grid/flat-list-wrong-stride', /top left corner never changes/, /counts itself|calls addNeighbor/],
  ['life-board/chatty-comments', /toggleState\(0, 0\);\s+board\.toggleState\(0, 0\)/, /toggleState\(1, 1\)/],
  [
    'life-board/list-never-made-and-lonely-at-three',
    /should survive\. This was judged as though/,
    /line, these tests pass\.\s+Failing/,
  ],
  ['life-board/compass-ifs-one-sign', /SW\s+This is the same statement/, /Only the method/],
  ['life-grid/rules-moved-to-grid', /does not tell the cells/, /some other way/],
  [
    'life-grid/first-of-two-calls-is-pasted',
    /bottom left\s+This is the same statement/,
    /leaves out its bottom right/,
  ],
  ['life-board/stale-and-misnamed-toggle', /old one is left over/, /A mix of calls/],
  ['life-grid/always-true-and-counts-itself', /So do others/, /has 0 live neighbours, so it should die/],
  ['life-grid/local-hides-field', /not the field this\.grid/, /cannot read property/],
  ['life-board/at-minus-one', /wraps around/, /one more|too long/],
  ['life-board/set-state-only-revives', /cannot be chained/, /one more/],
  ['life-grid/doc-blocks', /not all change at once/, /one more/],
  ['life-grid/cell-at-gives-a-life-cell', /asks for a public method addNeighbor/, /method cellAt/],
  ['life-board/assumes-square', /another mistake: "Sample boards"/, /part of the rule/],
  ['life-board/brackets-left-off', /r = 1.*\s+With a small change/, /more code/],
  ['life-board/no-way-to-load', /✓ Sample boards \*/, /✗ Sample boards/],
  ['life-board/rows-not-created', /just before this statement/, /more code there/],
  ['life-board/break-at-first-dead', /does not always go by the number/, /leaves out its/],
  ['life-board/chained-comparison', /cannot be chained/, /Waiting for this/],
  [
    'life-grid/untyped-helper-and-clamp',
    /'size' implicitly[^]*not all change at once\.\s+In the pictures/,
    /1 more line/,
  ],
  ['life-grid/grid-steps-still-stubs', /yet to write act\(\) too/, /yet to write plan/],
  ['life-grid/same-row-pushed-again', /✗ toggle/, /✗ die|cannot be checked yet/],
  ['life-grid/wrong-counter-goes-up', /past the last row[^]*more than once/, /✓ Simultaneous update/],
  ['life-grid/doubled-links-hide-the-rule', /4 live neighbours survives.*can hide this/, /fixed first/],
  ['life-grid/pasted-plan-into-act', /changes no cell at all/, /Waiting for this: "Simul/],
  ['life-grid/grid-steps-in-plan', /plan\(\) changes the cells/, /nothing in its body/],
  ['life-board/wiring-never-called', /Nothing calls this method/, /Some cells go wrong/],
  ['life-grid/static-board', /Two boards get in each other's way/, /Waiting for this: "Any/],
  ['life-board/no-next-state-field', /sum == 3/, /setAlive\(newState/],
  [
    'life-board/interior-only-with-demo',
    /as though they had no neighbours[^]*c < cols - 1/,
    /never change|one more mistake/,
  ],
  [
    'life-board/return-in-loop-and-get-pushes',
    /does not always look at all/,
    /no more than|at a different time/,
  ],
  ['life-grid/import-type-only', /line 8/, /1 more line/],
  ['life-grid/square-thinking', /rows and columns are exchanged/, /beyond the edge/],
  ['life-board/square-boards-only', /your array of cells is 2 by 2/, /beyond the edge/],
  ['life-board/set-state-makes-new-cells-3', /one is made after another/, /Each call works/],
  ['life-grid/import-type-copied', /not square/, /Some cells go wrong/],
  ['life-board/board-is-the-referee-2', /Fix this next\s+✗ getState/, /Fix this next\s+✗ Birth/],
  ['life-grid/one-pass-constructor', /Each cell leaves out its right/, /never change|had no neighbours/],
  ['life-grid/java-braces', /uses a neighbour that is not there/, /four sides/],
  ['life-grid/forgot-this', /boards that are not square/, /Some cells go wrong/],
  ['life-board/switch-rules-3', /should survive/, /In the pictures/],
  ['life-board/chatty-organisms', /diagonal/, /Some cells go wrong/],
  [
    'life-board/one-constructor-done',
    /Part of the constructor/,
    /The constructor of LifeBoard is not written/,
  ],
  ['life-board/counted-slots-2', /There is another error here\. 'occupiedNext'/, /nothing in its body/],
  ['life-grid/plan-still-todo', /Waiting for this: .*plan changes nothing/, /plan changes nothing \*/],
  ['life-grid/pseudocode-first', /Waiting for this: .*plan changes nothing/, /a cell with eight neighbours/],
  ['life-grid/british-spelling-4', /The compiler complains of this difference too/, /✗ Compiles/],
  ['life-grid/plan-does-it-now', /mistake: "Simultaneous update/, /The board calls on a cell/],
  ['life-grid/peeks-at-neighbours', /more than once/, /at a different time/],
  ['life-board/next-generation-left-as-stub', /✓ Edge neighbours/, /Waiting for this: "Edge neighbours/],
  ['life-grid/map-keys-without-separator', /131 different cells/, /✗ Edge neighbours/],
  ['life-grid/wiring-never-called-act-without-brackets', /65\/100/, /✓ Simultaneous update/],
  ['life-grid/plan-calls-die-and-inner-loop-short', /70\/100/, /✗ Simultaneous update/],
  ['life-board/modulo-edges-and-set-never-kills', /a small change to this line/, /lines that go with/],
  ['life-board/booleans-only-cell-unused', /Waiting for this: "Cell's fields/, /✓ Cell's fields/],
  ['life-board/rule-half-typed-toggle-stub', /✓ Rules in Cell/, /✓ Simultaneous update/],
  [
    'life-grid/plan-kills-at-once-only-living-plan',
    /should be born/,
    /carried over|meant to change the cell/,
  ],
  ['life-grid/every-cell-acts', /Does each reach every cell/, /changes no cell at all/],
  ['life-grid/missing-call-parens', /currentCell\.act;/, /no more than 7/],
  ['life-grid/pseudo-code-plan', /a note in words/, /Did you mean/],
  ['life-board/hash-fields-at', /wraps around/, /boards that are not square/],
  ['life-board/blank-template-holes', /without any cells/, /alive that should be dead/],
  ['life-board/pasted-branches-2', /only with new LifeBoard\(state\)/, /only with new LifeBoard\(w, h\)/],
  ['life-board/cell-finds-own-neighbours', /by col and row/, /by col:/],
  ['life-board/one-row-filled-everywhere', /✓ Size constructor/, /✗ Size constructor/],
  ['life-board/columns-first-stale', /mistake: "Sample boards" and "Any sequence/, /one more/],
  ['life-board/file-stops-mid-toggle', /The file breaks off here/, /A } is missing/],
  ['life-board/counter-never-reset', /lacks its top/, /cells of the bottom row|worth a look too/],
];

const folderOf = (name: string) =>
  ['deadline', 'held-out-deadline']
    .map((set) => join(PACKAGE_ROOT, 'reference', set, name))
    .find(existsSync) as string;

describe('feedback at a deadline', () => {
  const grading = gradingTests();
  for (const [mistake, name, id, line] of FIRST_LINES) {
    grading(`finds the line where ${mistake}`, folderOf(name), (result) => {
      expect(criterionIn(result, id).evidence?.source?.[0].text).to.match(line);
    });
  }
  for (const [work, name] of FAIR) {
    grading(`is fair where ${work}`, folderOf(name), ({ score }) => {
      expect(score).to.equal(JSON.parse(textOf(folderOf(name), 'label.json')).fair);
    });
  }
  grading(
    'a toggle that does nothing does not hide a grid that decides',
    edited(
      GRID,
      ['this.living = !this.living;', ''],
      [
        'cell.plan()',
        '(this.cells.flat().filter((each) => each !== cell && each.isAlive()).length > 4 ? cell.plan() : [cell.plan(), cell.plan()])',
      ],
    ),
    (result) => expect(criterionIn(result, 'rules-in-cell').status).not.to.equal('pass'),
  );
  grading(
    'a toggle that does nothing costs no design criterion beside a demonstration',
    edited({ ...GRID, 'LifeGrid.ts': `${GRID['LifeGrid.ts']}\nnew LifeGrid(3, 3).plan();\n` }, [
      'this.living = !this.living;',
      '',
    ]),
    (result) => expect(losses(result)).to.have.all.keys('toggle'),
  );
  grading(
    'a grid that plans only its live cells loses simultaneous-update',
    edited(GRID, ['cell.plan()', 'cell.isAlive() && cell.plan()']),
    (result) => expect(losses(result)).to.have.all.keys('simultaneous-update', 'samples', 'any-sequence'),
  );
  grading(
    'a constructor that is named after its class is shown, and hides nothing',
    edited(
      GRID,
      ['constructor(', 'public LifeGrid('],
      ['readonly cells: Cell[][];', 'cells: Cell[][] = [];'],
    ),
    (result) => {
      expect(criterionIn(result, 'signatures').evidence?.source?.[0].text).to.include('public LifeGrid(');
      expect(result.score).to.equal(75);
    },
  );
  for (const [name, said, untrue] of SENTENCES) {
    grading(`${name} is told ${said}, and not ${untrue}`, folderOf(name), (result) => {
      expect(textReport(result, { ...PLAIN, width: 1000 }, 'all'))
        .to.match(said)
        .and.not.match(untrue);
    });
  }
});
