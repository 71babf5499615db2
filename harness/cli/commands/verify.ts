import { verify, type VerifyOptions } from '../../library/verify';
import { printable } from '../../reports/printable';
import { counted } from '../../words';
import { type Console, EXIT, runOptionsOf } from '../console';

export async function run(console: Console, options: VerifyOptions): Promise<number> {
  const { problems, confirmed, slips, handedOut } = await verify({ ...options, ...runOptionsOf(console) });
  const { tried, unnoticed } = slips;
  const indented = (text: string): string => `  ${text.replaceAll('\n', '\n  ')}`;
  const advice =
    unnoticed.length === 0
      ? [`The tests notice all ${counted(tried, 'one-token slip')} that were made in the solution.`]
      : [
          `Advice: no test notices ${unnoticed.length} of the ${tried} one-token slips that were made in the solution. Some may change nothing.`,
          ...unnoticed.map(({ file, line, edit }) => indented(`${file}:${line}  ${edit}`)),
        ];
  const parts = [
    [...confirmed.map((text) => `✓ ${text}`), ...problems.map((text) => `✗ ${indented(text).trimStart()}`)],
    tried > 0 ? advice : [],
    ['Students will get these files, and the grader:', ...handedOut.map(indented)],
    [
      problems.length === 0
        ? 'The assignment is ready.'
        : `The assignment is not ready: see ${problems.length === 1 ? 'the problem' : `the ${problems.length} problems`} above.`,
    ],
  ];
  console.stdout.write(
    printable(
      `${parts
        .filter(({ length }) => length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`,
    ),
  );
  return problems.length === 0 ? EXIT.ok : EXIT.failed;
}
