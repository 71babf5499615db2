// Says where a failure's pictures and its test are not of that one mistake alone.
import type { Verdict, Verdicts } from '../../../judge/verdict';
import { sentences } from '../../../words';
import { THE_STEP } from '../criteria';

export function withCaveats(verdicts: Verdicts): Verdicts {
  return new Map(
    [...verdicts].map(([id, verdict]) => [id, { ...verdict, ...caveatOf(id, verdict, verdicts) }]),
  );
}

function caveatOf(id: string, verdict: Verdict, verdicts: Verdicts): Partial<Verdict> {
  const { hint, evidence, meetsOtherMistake, replay, followsFrom, mayRestOn = [] } = verdict;
  if (evidence?.goesRound) {
    const caveat =
      'The pictures leave out the effect of another mistake, so your own calls may give something else until that is fixed.';
    return { hint: sentences(hint, caveat) };
  }
  // A test that makes a step of a whole board shows every mistake of the step.
  const showsOthers =
    !meetsOtherMistake &&
    replay !== undefined &&
    !followsFrom &&
    THE_STEP.includes(id) &&
    mayRestOn.some((other) => THE_STEP.includes(other) && verdicts.get(other)?.followsFrom !== id);
  if (!showsOthers) return {};
  return {
    meetsOtherMistake: true,
    hint: evidence?.actual ? sentences(hint, 'The pictures may show other mistakes too.') : hint,
  };
}
