// Tells from a board's calls whether it decides who lives.
//
// A command is a call that gives a cell something or changes it. The board is deciding if its commands to a cell
// vary with the pattern, unless what that cell answered earlier predicts them. One other cell's answers may help,
// as when a state is copied.
import { type Edges, liveNeighbours, positions, sizeOf } from 'lifegrade/life';
import { areAlike, type CellCall, type WatchedStep } from './steps';

/** A command that nothing but the neighbours can account for. */
export interface Decision {
  readonly command: CellCall;
  /** The line on which the board had asked other cells the most, which is where it counts. */
  readonly countingLine?: string;
}

/** The commands that one cell is given as its first, or its second and so on: one for each pattern. */
interface Turn {
  readonly cell: number;
  readonly cases: readonly { readonly log: WatchedStep; readonly command?: CellCall }[];
}

/** The first decision for each cell that has one. */
export function decisionsIn(steps: readonly WatchedStep[], edges: Edges): Decision[] {
  return areAlike(steps) ? [] : new CallAnalysis(steps, edges).decisions();
}

/** Commands that a cell's own answers predict, but no two of them alone: the board puts a rule together. */
export function combinedAnswersIn(steps: readonly WatchedStep[], edges: Edges): CellCall[] {
  return areAlike(steps) ? [] : new CallAnalysis(steps, edges).combinedAnswers();
}

class CallAnalysis {
  private readonly commands: Set<string>;
  /** The members whose answers the board may act on: all but counts and lists. */
  private readonly usable: string[];
  private readonly echoes = new Map<string, boolean>();

  constructor(
    private readonly logs: readonly WatchedStep[],
    private readonly edges: Edges,
  ) {
    const all = logs.flatMap(({ calls }) => calls);
    const members = (test: (call: CellCall) => boolean): string[] => [
      ...new Set(all.filter(test).map(({ member }) => member)),
    ];
    this.commands = new Set(
      members(({ args, result, changed }) => args.length > 0 || result === null || changed.length > 0),
    );
    const lists = members(({ result }) => String(result).startsWith('['));
    this.usable = members(({ result }) => result !== null).filter(
      (member) => !lists.includes(member) && !this.isCount(member),
    );
  }

  decisions(): Decision[] {
    const decided = this.varyingTurns().filter((turn) => !this.isPredicted(turn));
    return decided
      .filter((turn, index) => turn.cell !== decided[index - 1]?.cell)
      .flatMap(({ cases }) => cases.find(({ command }) => command) ?? [])
      .map(({ log, command }) => ({
        command: command as CellCall,
        countingLine: countingLineBefore(log, command as CellCall),
      }));
  }

  combinedAnswers(): CellCall[] {
    const turns = this.varyingTurns();
    const predictedBy = (members: readonly string[]): boolean =>
      turns.every((turn) => this.follows(turn, [turn.cell], members));
    const pairs = this.usable.flatMap((one, index) => this.usable.slice(index).map((other) => [one, other]));
    // In `a() || (b() && c())`, whether c is asked at all gives b's answer away, so a and c are not enough.
    const isEnough = (pair: string[]): boolean =>
      predictedBy(pair) &&
      turns.every((turn) =>
        [pair, pair.toReversed()].every(([one, other]) => isAskedByAnswer(turn, one, other)),
      );
    if (turns.length === 0 || !predictedBy(this.usable) || pairs.some(isEnough)) return [];
    return turns[0].cases.flatMap(({ command }) => command ?? []);
  }

  private varyingTurns(): Turn[] {
    const cells = [...new Set(this.logs.flatMap(({ calls }) => calls.map(({ cell }) => cell)))];
    const lists = cells.map((cell) =>
      this.logs.map(({ calls }) =>
        calls.filter((call) => call.cell === cell && this.commands.has(call.member)),
      ),
    );
    const turns = cells.flatMap((cell, number) =>
      Array.from({ length: Math.max(...lists[number].map(({ length }) => length)) }, (_, index) => ({
        cell,
        index,
        cases: this.logs.map((log, each) => ({ log, command: lists[number][each].at(index) })),
      })),
    );
    const values = (turn: Turn): string[] => turn.cases.map(({ command }) => this.describe(command));
    // What every cell is told alike, such as to stop when nothing has changed, settles no one cell's next state.
    const isForAll = ({ index }: (typeof turns)[number]): boolean => {
      const alike = turns.filter((other) => other.index === index);
      return alike.length > 1 && new Set(alike.map((other) => String(values(other)))).size === 1;
    };
    return turns.filter((turn) => new Set(values(turn)).size > 1 && !isForAll(turn));
  }

  private isPredicted(turn: Turn): boolean {
    const others = new Set(turn.cases[0].log.calls.map(({ cell }) => cell));
    return [...others].some((other) => this.follows(turn, [turn.cell, other], this.usable));
  }

  /** Whether the same earlier answers of some cells always lead to the same command. */
  private follows({ cases }: Turn, cells: readonly number[], members: readonly string[]): boolean {
    const given = cases.filter(({ command }) => command);
    const questions = cells
      .flatMap((cell) => members.map((member) => ({ cell, member })))
      .filter((question) =>
        given.some(({ log, command }) => answerBefore(log, command, question) !== undefined),
      );
    const seen = new Map<string, string>();
    return cases.every(({ log, command }) => {
      const answers = JSON.stringify(questions.map((question) => answerBefore(log, command, question)));
      const value = this.describe(command);
      if (!seen.has(answers)) seen.set(answers, value);
      return seen.get(answers) === value;
    });
  }

  /** A command, leaving out each argument that only hands back the cell's own answer. */
  private describe(command: CellCall | undefined): string {
    return JSON.stringify(
      command ? [command.member, command.args.filter((_, index) => !this.isEcho(command.member, index))] : [],
    );
  }

  private isEcho(member: string, position: number): boolean {
    const key = `${member} ${position}`;
    const echoes = (question: string): boolean =>
      this.logs.every((log) =>
        log.calls.every(
          (call) =>
            call.member !== member ||
            answerBefore(log, call, { cell: call.cell, member: question }) === call.args[position],
        ),
      );
    if (!this.echoes.has(key)) {
      this.echoes.set(key, [...new Set(this.logs[0].calls.map((call) => call.member))].some(echoes));
    }
    return this.echoes.get(key) as boolean;
  }

  /** Whether a member's answer is always the number of live cells that the cell has looked at, or that are around it. */
  private isCount(member: string): boolean {
    const answersIn = ({ calls }: WatchedStep): CellCall[] => calls.filter((call) => call.member === member);
    const all = this.logs.flatMap(answersIn);
    if (
      !all.every(({ result }) => typeof result === 'number') ||
      all.every(({ result }) => Number(result) < 2)
    ) {
      return false;
    }
    const areTrueCounts = (log: WatchedStep): boolean => {
      const counts = positions(sizeOf(log.start)).map((at) => liveNeighbours(log.start, at, this.edges));
      const byCell = new Map(answersIn(log).map(({ cell, result }) => [cell, result as number]));
      return [...byCell.values()].every(
        (answer) => counts.includes(answer) && counts.splice(counts.indexOf(answer), 1),
      );
    };
    return (
      all.every(({ result, consultedAlive }) => result === consultedAlive) || this.logs.every(areTrueCounts)
    );
  }
}

/** Whether a cell's answer to `other` tells if it is asked `member`. */
function isAskedByAnswer({ cell, cases }: Turn, member: string, other: string): boolean {
  const asked = new Map<unknown, boolean>();
  return cases.every(({ log, command }) => {
    const [own, answer] = [member, other].map((each) => answerBefore(log, command, { cell, member: each }));
    if (!asked.has(answer)) asked.set(answer, own !== undefined);
    return asked.get(answer) === (own !== undefined);
  });
}

/** A cell's last answer before a command. Where no command was given, its first. */
function answerBefore(
  { calls }: WatchedStep,
  command: CellCall | undefined,
  { cell, member }: Pick<CellCall, 'cell' | 'member'>,
): unknown {
  const isAnswer = (call: CellCall): boolean => call.cell === cell && call.member === member;
  return (command ? calls.slice(0, calls.indexOf(command)).findLast(isAnswer) : calls.find(isAnswer))?.result;
}

function countingLineBefore({ calls }: WatchedStep, command: CellCall): string | undefined {
  const before = calls.slice(0, calls.indexOf(command));
  const isQuestion = ({ cell, args, result }: CellCall): boolean =>
    cell !== command.cell && args.length === 0 && result !== null;
  const sinceLastCommand = before
    .slice(before.findLastIndex(({ result }) => result === null) + 1)
    .filter(isQuestion);
  const lines = (sinceLastCommand.length > 0 ? sinceLastCommand : before.filter(isQuestion)).map(
    ({ line }) => line,
  );
  const timesAt = (line: string): number => lines.filter((other) => other === line).length;
  return lines.toSorted((a, b) => timesAt(b) - timesAt(a))[0];
}
