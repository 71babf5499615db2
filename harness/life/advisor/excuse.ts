// Runs each failed criterion again, with a substitution for the mistakes that are not its own.
import type { Excuse } from '../../judge/advisor';
import { stockMachines } from '../../judge/sandbox/machine';
import type { Run } from '../../judge/verdict';
import type { Work } from '../../judge/work';
import { allOf, anyOf } from '../../words';
import type { BoardCall, Substitution } from '../substitution';
import { MAKING_A_BOARD } from './charge';
import { CALL_OF, RULES, THE_STEP } from './criteria';
import type { Proposal } from './propose/proposal';
import { proposalFor } from './propose/proposals';
import { type Subject, subjectOf } from './subject';

export async function excuse(work: Work, runs: readonly Run[]): Promise<Excuse[]> {
  const subject = subjectOf(work);
  const callsOfRuns = (some: readonly Run[]): BoardCall[] =>
    some.flatMap(({ criterion }) => CALL_OF[criterion.id] ?? []);
  const excuses: { run: Run; proposal: Proposal }[] = [];
  const isExcused = ({ criterion }: Run): boolean =>
    excuses.some(({ run }) => run.criterion === criterion && run.state === 'passed');
  const rank = ({ criterion: { id } }: Run): number =>
    CALL_OF[id] ? 0 : RULES.includes(id) ? 1 : id === 'plan-is-pure' ? 2 : 3;
  for (const run of runs.toSorted((a, b) => rank(a) - rank(b))) {
    const left = runs.filter((each) => !isExcused(each));
    const failed = {
      atFirst: callsOfRuns(runs),
      still: callsOfRuns(left),
      criteria: left.map(({ criterion }) => criterion.id),
    };
    // The advisor's questions cannot wait for a machine, should one have to be thrown away.
    await stockMachines(work.usage.hasHung ? 8 : 2);
    const proposal = proposalFor(subject, run, failed);
    if (!proposal || !inWords(subject, proposal)) continue;
    const substitution = asSubstitution(subject, proposal);
    excuses.push({ proposal, run: await work.run(run.criterion, { substitution }) });
  }
  // A call that failed only through another's fault is not spoken of.
  const broken = callsOfRuns(runs.filter((run) => !isExcused(run)));
  return excuses.map(({ run, proposal }) => {
    const replaced = proposal.replaced?.filter((call) => broken.includes(call));
    return {
      run,
      how: (inWords(subject, { ...proposal, replaced }) ?? inWords(subject, proposal)) as string,
    };
  });
}

export function asSubstitution({ isGrid }: Subject, proposal: Proposal): Substitution {
  const { adapter, cell, isInspected, rule, around, sources, order } = proposal;
  return {
    ...proposal,
    isGrid,
    leavesOut: proposal.sizes?.length === 0,
    copies: [
      ...((rule ?? around ?? sources ?? order ?? proposal.wires) ? THE_STEP : []),
      ...(adapter?.isSwapped ||
      adapter?.read === 'returned' ||
      typeof adapter?.read === 'object' ||
      (cell && !isGrid)
        ? MAKING_A_BOARD
        : []),
    ],
    inspects: Boolean(typeof adapter?.read === 'object' || (adapter?.field ?? cell ?? isInspected)),
  };
}

const CALL_NAMES: Readonly<Record<BoardCall, string>> = {
  size: 'the size constructor',
  state: 'the state constructor',
  read: 'getState',
  setState: 'setState',
  toggle: 'the toggle',
  die: 'die()',
};

/** Says what a substitution does. Gives nothing for one that changes nothing. */
function inWords({ isGrid }: Subject, proposal: Proposal): string | undefined {
  const { replaced = [], rule, around, sources, order, isAsItIs, cell, step, sizes } = proposal;
  const calls = new Set([...replaced, ...(proposal.repairsSetState ? ['setState' as const] : [])]);
  // A grid has one constructor, which is still called.
  const adaptsGrid = isGrid && calls.delete('size');
  const parts = [
    calls.size > 0 && `does not rely on ${anyOf([...calls].map((call) => CALL_NAMES[call]))}`,
    adaptsGrid && sizes?.length !== 0 && 'does not rely on the faulty part of making a grid',
    rule && 'expects the rule that your cells really follow',
    !rule && isAsItIs && 'expects your cells to decide as they really do',
    around && 'allows for the way in which your cells really count',
    sources && 'allows for cells that miscount or stand still',
    order && 'expects the order in which your cells really change',
    cell &&
      !cell.hasPlainNeighbours &&
      (isGrid
        ? 'gives your cells others of their own class as neighbours'
        : 'tries your cells without a board'),
    cell?.hasPlainNeighbours &&
      cell.link?.name !== 'addNeighbor' &&
      (cell.link ? `calls ${cell.link.name}` : `puts the neighbours straight into ${cell.around}`),
    proposal.wires && 'gives your cells their neighbours',
    proposal.stepsCells && 'decides for each cell that your grid asks',
    proposal.stepsByNeighbours && 'makes the step for you, from the neighbours that your cells hold',
    step === 'anew' && 'makes a new board for each generation',
    step === 'none' && 'leaves out what needs a step',
    step === 'unless it throws' && 'goes on past what is not written in the cell',
    proposal.isFresh && 'loads your program afresh for each board',
    proposal.hiddenFields?.length && 'leaves out what only counts neighbours',
    (sizes ?? (proposal.usesSmallBoards || proposal.usesSquares)) &&
      `leaves out ${sizes?.length === 0 ? 'all' : 'some'} of its boards`,
  ].filter((part) => typeof part === 'string');
  return parts.length > 0 ? `the test ${allOf(parts)}` : undefined;
}
