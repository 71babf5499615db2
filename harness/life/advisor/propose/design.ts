// Chooses the substitution with which a design can be seen, though the board does not behave.
import { blank } from '../../../../spec/life/board';
import { FIVE_BY_FIVE } from '../../../../spec/life/fixed-boards';
import { instanceVariables } from '../../../judge/compile/places';
import { type Adapter, callsToMake, sizeKey } from '../../calls';
import { RIGHT_STEP } from '../criteria';
import { anyAdapter, holdsPatterns, THREE_BY_THREE, workingAdapter } from '../infer/adapters';
import { stopsOnlyAtCellsStubs } from '../infer/rule';
import { graphAfter } from '../infer/storage';
import type { Subject } from '../subject';
import { type Failed, type Proposal, sizesWhere } from './proposal';

export function forDesign(subject: Subject, id: string, failed: Failed): Proposal | undefined {
  const adapter = anyAdapter(subject);
  const base = {
    adapter,
    isInspected: true,
    isFresh: false,
    replaced:
      id === 'shared-construction'
        ? []
        : [...failed.still, ...(adapter?.make.startsWith('size') ? ['state' as const] : [])],
  };
  const cells = adapter && graphAfter(subject, callsToMake(adapter, blank(5, 5)), FIVE_BY_FIVE)?.cells;
  // Until a board can be built, the fields are judged as they are declared.
  if (!cells?.length) {
    return id === 'cell-fields' && !workingAdapter(subject) ? { isInspected: true, sizes: [] } : undefined;
  }
  const isStepRight = !failed.criteria.some((each) => RIGHT_STEP.includes(each));
  if (id === 'no-position') {
    const sizes = workingAdapter(subject)
      ? sizesWhere(subject, (size) => holdsPatterns(subject, adapter as Adapter, size))
      : [sizeKey(FIVE_BY_FIVE)];
    // Under a wrong wiring, a count of the slots that have been filled differs from cell to cell too.
    const counters = instanceVariables(subject.outlineOf('cell')).filter(({ isCounter }) => isCounter);
    return {
      ...base,
      sizes,
      ...(!isStepRight && { step: 'none', hiddenFields: counters.map(({ name }) => name) }),
    };
  }
  if (id === 'cell-grid' && !workingAdapter(subject)) return { ...base, step: 'none' };
  if (id === 'rules-in-cell' && stopsOnlyAtCellsStubs(subject)) return { ...base, step: 'unless it throws' };
  if (id === 'shared-construction') return { ...base, sizes: [sizeKey(THREE_BY_THREE)] };
  return {
    ...base,
    step:
      id === 'cell-fields' && (!isStepRight || failed.criteria.includes('rules-in-cell'))
        ? 'none'
        : undefined,
  };
}
