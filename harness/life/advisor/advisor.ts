// What we know about Life and its beginners. docs/architecture.md follows one submission through it.
import type { Advisor } from '../../judge/advisor';
import { stockMachines } from '../../judge/sandbox/machine';
import type { Verdicts } from '../../judge/verdict';
import type { Work } from '../../judge/work';
import { charge, criterionOf, type Finding } from './charge';
import { RULES, THE_STEP } from './criteria';
import { excuse } from './excuse';
import { explainCall } from './explain/calls';
import { withCaveats } from './explain/caveats';
import { explainDesign } from './explain/design';
import { orAssignment, type Shown } from './explain/evidence';
import { explainLifeCell } from './explain/life-cell';
import { explainNeighbours } from './explain/neighbours';
import { explainOrder } from './explain/order';
import { explainWrongRule } from './explain/rule';
import { explainSample, explainSequence } from './explain/whole-game';
import { whatIsLacking } from './lacks';
import { suspects } from './locate/suspects';
import { subjectOf } from './subject';

export const lifeAdvisor: Advisor = { excuse, explain, criterionOf, suspects };

async function explain(work: Work, lost: Verdicts): Promise<Verdicts> {
  const subject = subjectOf(work);
  const findings = new Map<string, Finding>();
  for (const [id, verdict] of lost) {
    await stockMachines(work.usage.hasHung ? 8 : 2);
    const { run, failure } = verdict;
    const lacks = whatIsLacking(subject, id, verdict);
    if (lacks || !run || !failure) {
      // A crash that a substitution has got past is not what the test is waiting for.
      const crash = run?.substitution && failure && !failure.crash ? undefined : verdict.crash;
      findings.set(id, { ...verdict, crash, lacks });
      continue;
    }
    // A sample is too large to run again in detail, and follows from a smaller failure if there is one.
    const isLarge = id === 'samples' && lost.size > 1;
    const detailed =
      isLarge || (run.criterion.isDesign && id !== 'rules-in-cell')
        ? failure
        : await work.inDetail(run, failure);
    const shown = { subject, id, run, failure: detailed, lost };
    const found = run.criterion.isDesign ? explainDesign(shown) : await explainBehaviour(shown);
    const finding = THE_STEP.includes(id) ? orAssignment(shown, found) : found;
    const output = finding.evidence?.code === undefined ? undefined : detailed.record?.output || undefined;
    const goesRound = finding.meetsOtherMistake && finding.evidence?.actual ? true : undefined;
    findings.set(id, {
      ...verdict,
      failure: detailed,
      crash: detailed.crash,
      ...finding,
      hint: finding.hint,
      evidence: { ...finding.evidence, output, goesRound },
      // Code that comes with a replay has been tried as it stands, and so has that for a board's cell alone.
      meetsOtherMistake: finding.meetsOtherMistake ?? (!finding.replay && run.substitution !== undefined),
    });
  }
  return withCaveats(charge(findings, work.compilation));
}

async function explainBehaviour(shown: Shown): Promise<Partial<Finding>> {
  const { subject, id, failure } = shown;
  if (id === 'samples') return explainSample(shown);
  if (id === 'any-sequence') return explainSequence(shown);
  if (RULES.includes(id)) return explainWrongRule(shown);
  if (
    subject.isGrid &&
    !failure.record?.calls?.some(({ member }) => member === 'LifeGrid') &&
    !failure.focus &&
    failure.test !== undefined
  ) {
    return explainLifeCell(shown);
  }
  if (id === 'simultaneous-update') return explainOrder(shown);
  return id === 'edge-neighbours' ? explainNeighbours(shown) : explainCall(shown);
}
