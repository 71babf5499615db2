import type { Finding } from '../diagnose/finding';
import { samePlace } from '../observe/outline';
import { comesFromSignature, mentionsSignature, type Source } from '../observe/source';
import type { Problem } from '../observe/subject';
import type { CriterionId } from './tables';

/** The criterion whose error in the source is the real cause of a failure, if one is. */
export function sourceErrorBehind(
  source: Source,
  id: string,
  { crash, diagnosis }: Partial<Finding>,
): CriterionId | undefined {
  const has = (kind: Problem['kind']): boolean => source.problems.some((problem) => problem.kind === kind);
  // After a syntax error, what runs is the compiler's guess at what was meant.
  if (has('syntax') && (crash || !diagnosis)) return 'compiles';
  if (has('missing') && (crash || id === 'signatures')) return 'compiles';
  const breaksSignature = (problem: Problem): boolean =>
    mentionsSignature(source, problem) && !comesFromSignature(source, problem);
  if (id === 'signatures' && source.problems.some(breaksSignature)) return 'compiles';
  const isCause = (problem: Problem): boolean =>
    samePlace(problem, crash?.place) || problem.kind === 'import';
  const problem = crash?.kind === 'threw' ? source.problems.find(isCause) : undefined;
  if (problem) return comesFromSignature(source, problem) ? 'signatures' : 'compiles';
  // A call through an interface compiles, though the class has the method under another name.
  const callsMissing =
    /not a function/.test(crash?.text ?? '') && source.brokenSignatures.some(({ owner }) => owner);
  return crash?.kind === 'missing' || callsMissing || crash?.operation === 'load' ? 'signatures' : undefined;
}
