// Makes the template's words, which are for Conway's rule on a bounded board, true for a rubric.
import type { Assignment } from '../../spec/assignment/assignment';
import { CONWAY, type Rule } from '../../spec/life/game';
import { ruleAsText } from '../../spec/life/rule-text';
import { anyOf } from '../../spec/words';
import { maxScoreOf, total, type Rubric } from '../score/rubric';
import { timeAsText } from '../score/times';
import { withRubricTable } from './rubric-table';

/** What differs on a board that wraps around. */
export const ON_A_TORUS: readonly [RegExp, string][] = [
  [
    /Nothing lies beyond the edge, so[^]*?one cell wide\./,
    'The board wraps around: the top row touches the bottom row, and the left column touches the right column. So every cell has 8\nneighbours.',
  ],
  [
    /Sizes are whole numbers from 1 up\. You will never be given a size of 0/,
    'Sizes are whole numbers from 3 up. You will never be given a smaller one',
  ],
  [
    /- Cells on the edge have fewer neighbours\.[^]*?always dead\./,
    '- Every cell has eight neighbours, those on the edge too.',
  ],
  [/A bounded rectangle of cells\./, 'A rectangle of cells that wraps around.'],
];

function ruleInWords({ birth, survival }: Rule): string {
  const counts = (list: readonly number[]): string =>
    `${list.length === 1 ? 'exactly ' : ''}${anyOf(list.map(String))} of its neighbours ${list.join() === '1' ? 'is' : 'are'} alive`;
  return `- ${survival.length > 0 ? `a live cell survives if ${counts(survival)}, and otherwise dies` : 'a live cell always dies'};\n- a dead cell is born if ${counts(birth)};`;
}

/** For any text of the template's, its source files included. */
export function forGame(text: string, { game: { rule, edges } }: Rubric): string {
  const wrapped = (edges === 'wrap' ? ON_A_TORUS : []).reduce(
    (each, [bounded, words]) => each.replace(bounded, words),
    text,
  );
  if (ruleAsText(rule) === ruleAsText(CONWAY.rule)) return wrapped;
  return wrapped
    .replace(ruleInWords(CONWAY.rule), ruleInWords(rule))
    .replace("Conway's Game of Life", `the Game of Life, with the rule ${ruleAsText(rule)},`);
}

const OWN_TESTS = `## Your tests are graded too

For \`own-tests\`, the files in \`test/\` whose names end in \`.test.ts\` are run on solutions of ours: right ones, and a
dozen or so that each have one mistake. You earn the share of the faulty ones on which a test of yours fails.

- A test counts only if it passes on all the right ones. So test what this page promises, and nothing that it leaves open.
- Use only the public constructors and methods that the template has, with chai, fast-check and mocha's \`describe\`, \`it\`
  and hooks.
- A test that does not count is set aside, and costs nothing else. The examples that you were given earn nothing.
- \`npm test\` names each mistake that none of your tests notices. Hand in your test files with your classes.

`;

function deadline({ due, timezone, late }: Rubric): string {
  const sentences = [
    due !== undefined && `The work is due at ${timeAsText(due, timezone)}.`,
    late &&
      `Each day that is begun after ${due === undefined ? 'the deadline' : 'that'} costs ${late.perDay}% of the full points.`,
    late?.graceMinutes && `You have ${late.graceMinutes} minutes of grace.`,
    late?.mostDays !== undefined && `Work that is more than ${late.mostDays} days late scores 0.`,
  ].filter(Boolean);
  return sentences.length > 0 ? `## When it is due\n\n${sentences.join(' ')}\n\n` : '';
}

function promise(rubric: Rubric): string {
  const later = total(
    rubric.added.filter(({ kind, hidden }) => kind === 'manual' || hidden).map(({ id }) => rubric.points[id]),
  );
  return [
    later > 0
      ? `\`npm test\` judges ${total([maxScoreOf(rubric), -later])} of the ${maxScoreOf(rubric)} points. The other ${later} are judged once you have handed in.`
      : '',
    'What `npm test` gives is what the same files earn when they are graded by the rubric of this handout. If another rubric is',
    'used, and you hand in the whole folder, your feedback says so. Your instructor has the last word, on lateness too.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function handoutText(readme: string, assignment: Assignment, rubric: Rubric): string {
  const hasOwnTests = rubric.added.some(({ kind }) => kind === 'own-tests');
  const text = forGame(withRubricTable(readme, assignment, rubric), rubric)
    .replace('<!-- promise -->', () => promise(rubric))
    .replace('## Coming from Java', (heading) => (hasOwnTests ? OWN_TESTS : '') + heading)
    .replace(
      'with any others that they import.',
      (words) => words + (hasOwnTests ? ' Hand in your files from `test/` too.' : ''),
    )
    .replace(/ If one small slip stops[^]*?to you\./, (sentences) => (rubric.mend ? sentences : ''));
  // The instructor's own words go in last, so that nothing above is done to them.
  return text.replace(
    '## The game',
    (heading) => `${rubric.notes ? `${rubric.notes.trim()}\n\n` : ''}${deadline(rubric)}${heading}`,
  );
}
