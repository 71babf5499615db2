import { area, positionOf, sizeOf, type Board } from '../life/board';
import { countIn, wrongCounts } from '../life/fit';
import { randomBoards, simplerBoards, sizesUpTo, STUDY } from '../life/generators';
import { liveNeighbours, livesNext } from '../life/model';
import { explainRule } from '../life/rule-mistakes';
import { blocked, fail, type Explanation, type Finding } from '../verdict';
import { isStaleAtFirst, STALE } from './history';
import { isExcused, type Player } from './player';
import { smallestShowing, visiblyWrong, wrongStep, type Symptom } from './showing';
import { CENTRE, culpritOf, studyOf, type Fitted } from './study';

/** Holds the rule for a live or a dead cell to the assignment's, by the neighbours that the cell really counts. */
export function expectRule(player: Player, alive: boolean): void {
  const study = studyOf(player);
  if (study.kind !== 'fitted') blocked(culpritOf(player, study));
  const explanation = explainRule(study.rule, player.exam.assignment.rule, alive);
  const finding = ruleFinding(player, study, alive, explanation);
  if (finding) fail(finding);
}

/** Shows a wrong rule on the smallest board, if the board's cells follow one. */
export function ruleFinding(
  player: Player,
  study: Fitted,
  alive: boolean,
  explanation: Explanation,
): Finding | undefined {
  const { rule } = player.exam.assignment;
  const examples = [...study.seen]
    .filter(([, seen]) => seen[CENTRE] === alive)
    .filter(([, seen]) => seen[area(STUDY) + CENTRE] !== livesNext(rule, alive, countIn(seen, study.sources)))
    .map(([start]) => start);
  if (examples.length === 0) return undefined;

  const counts = wrongCounts(study.rule, rule, alive);
  const symptom: Symptom = (start: Board) => {
    if (isExcused(player, sizeOf(start))) return [];
    const concerned = [...start.flat().keys()].filter((cell) => {
      const { row, col } = positionOf(sizeOf(start), cell);
      return start[row][col] === alive && counts.includes(liveNeighbours(start, row, col));
    });
    return visiblyWrong(player, start, concerned);
  };
  const cases = { examples, random: randomBoards(sizesUpTo(5)), simplify: simplerBoards };
  const start = smallestShowing(player, cases, symptom) ?? examples[0];
  const stale = isStaleAtFirst(player) && { ...STALE, message: `${explanation.message} ${STALE.message}` };
  return wrongStep(player, start, symptom, stale || explanation);
}
