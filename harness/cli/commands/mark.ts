import { OUTPUT_NAMES } from '../../course/history/earlier-results';
import { rememberMarksFile, usualMarksFile } from '../../course/history/marks-files';
import { Marking } from '../../course/marks/marking';
import { serveMarking } from '../../course/marks/server';
import { refuseToReplace } from '../../files/output-guard';
import { reopenLastRun } from '../../library/last-run';
import { whenAborted } from '../../library/running';
import { openInBrowser } from '../browser';
import { type Console, EXIT, quoted, runOptionsOf } from '../console';

interface Options {
  readonly out: string;
  readonly marks?: string;
  readonly port?: number;
  readonly open: boolean;
}

export async function run(console: Console, options: Options): Promise<number> {
  const { out, port } = options;
  const { plan, graded, earlier } = await reopenLastRun({ out, ...runOptionsOf(console) });
  const marks = options.marks ?? usualMarksFile(out);
  refuseToReplace(marks, out, [...OUTPUT_NAMES, 'similar', 'to-mark.csv']);
  const marking = new Marking(plan, graded, earlier, marks, () => rememberMarksFile(out, marks));
  // The folder is told first, so that no mark is ever saved that a later run would not know of.
  rememberMarksFile(out, marks);
  const nextCommand = `lifegrade grade${out === 'grades' ? '' : ` --out ${quoted(out)}`}`;
  const server = await serveMarking(marking, { port, nextCommand });
  console.stdout.write(`The marking page is at ${server.url}\n`);
  console.stderr.write(
    `Each mark is saved in ${marks} at once. Press Ctrl+C to stop, and then run "${nextCommand}".\n`,
  );
  if (options.open) await openInBrowser(server.url);
  await whenAborted(console.interrupted);
  await server.close();
  return EXIT.ok;
}
