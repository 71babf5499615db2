import { createRequire } from 'node:module';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { handoutRubricAround } from '../assignment/handout-rubric';
import { LARGEST_SEED } from '../assignment/rubric';
import { BUILT_IN_IDS } from '../built-ins';
import { MANIFEST } from '../package';
import { anyOf } from '../words';
import { type Console, FORMATS } from './console';

/** Each file in commands/ exports this as `run`. It gets the command's arguments, and then its options. */
type Run = (console: Console, ...args: unknown[]) => number | Promise<number>;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function single(value: string, earlier?: string): string {
  if (earlier === undefined || earlier === value) return value;
  throw new InvalidArgumentError(`It takes one file, and already has ${earlier}. Join the two.`);
}

const assignmentOption = (): Option =>
  new Option('--assignment <id>', `${anyOf(BUILT_IN_IDS)}, if the files do not show which`);
const assignmentArgument = (): Argument =>
  new Argument('[assignment]', `${anyOf(BUILT_IN_IDS)}, unless the rubric names the assignment`);
const rubricOption = (): Option =>
  new Option('--rubric <file>', 'a YAML file: an assignment of your own, or your changes to a built-in one');
const studentOption = (): Option =>
  new Option(
    '--student <id>',
    'take this student from the last graded class, in place of a folder',
  ).conflicts(['rubric', 'assignment', 'seed']);
const outOption = (): Option =>
  new Option('--out <dir>', 'with --student: the folder that the class was graded into (default: grades)');
const seedOption = (): Option =>
  new Option('--seed <n>', "the seed of the random inputs (default: the rubric's, or 1)").argParser(
    wholeNumber(0, LARGEST_SEED),
  );

export function commandLine(console: Console, onExit: (code: number) => void): Command {
  const program = new Command('lifegrade')
    .description('Grades assignments that are written as plain mocha tests, and says what to fix.')
    .version(MANIFEST.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => console.stdout.write(text),
      writeErr: (text) => console.stderr.write(text),
      outputError: (text, write) =>
        write(`${text.trim().replace(/\n/g, ' ')}${text.includes('Did you mean') ? '' : ' (see --help)'}\n`),
    })
    .addHelpText('after', '\nExample:\n  lifegrade grade submissions.zip --out grades');

  // A command's code is loaded only when it is run, so that a student's check does not wait for the rest.
  const command = (name: string, description: string, example: string): Command =>
    program
      .command(name)
      .description(description)
      .addHelpText('after', `\nExample:\n  lifegrade ${name} ${example}`)
      .action(async (...args: unknown[]) => {
        const options = args.at(-2) as { rubric?: string };
        const isRegrade = name === 'grade' && (args[0] as string[]).length === 0;
        if (!isRegrade && name !== 'init' && name !== 'mark' && !('student' in options)) {
          options.rubric ??= handoutRubricAround(console.cwd);
        }
        const { run } = createRequire(__filename)(`./commands/${name}`) as { run: Run };
        onExit(await run(console, ...args));
      });

  command('check', 'grade one submission, and say what to fix next', 'my-work --only birth-rule')
    .argument('[dir]', 'a folder or a zip', '.')
    .addOption(assignmentOption())
    .addOption(new Option('--format <format>', 'what to print').choices(FORMATS).default('text'))
    .addOption(rubricOption())
    .addOption(seedOption())
    .option('--only <criterion>', 'show one criterion, in full')
    .option('--metadata <file>', "Gradescope's submission_metadata.json, for lateness")
    .option('--watch', 'check again whenever a file is saved')
    .addOption(studentOption().conflicts(['watch', 'metadata']))
    .addOption(outOption());

  command('grade', 'grade a class', 'submissions.zip --gradebook export.csv --out grades')
    .argument(
      '[input...]',
      "an LMS's download, zipped or not, or a folder with one folder for each student; of several, the later wins; with none, the last run is made again",
    )
    .addOption(assignmentOption())
    .option('--out <dir>', 'where the results go', 'grades')
    .addOption(rubricOption())
    .option('--add <input>', 'one more input for a regrade, such as a late hand-in', repeated)
    .option(
      '--overrides <file>',
      'a CSV of student, criterion, points, reason; may be given several times',
      repeated,
    )
    .option('--extensions <file>', 'a CSV of student, due', single)
    .option('--times <file>', 'a CSV of student, time: when each handed in', single)
    .option('--groups <file>', "Canvas's group export, or a CSV of student, group", single)
    .option('--gradebook <file>', "the LMS's gradebook export, of which a filled copy is written", single)
    .option('--column <name>', "the gradebook's column to fill, if there are several")
    .option('--comments', 'fill the feedback column of a Moodle or Blackboard gradebook too')
    .option('--fill-all', 'write incomplete scores to the gradebook and feedback.zip too')
    .option('--forget', 'accept that scores change because an input or a file is left out')
    .option('--fresh', 'run all the work again, even where nothing has changed')
    .addOption(seedOption())
    .option('--jobs <n>', 'how many to grade at once (default: one for each core)', wholeNumber(1, 256));

  command('view', 'watch a Game of Life submission run in the browser', 'my-work 20 30')
    .usage('[options] [dir] [rows cols]')
    .argument('[dir-and-size...]', 'a folder (default: this one), and the rows and columns of the board')
    .addOption(assignmentOption())
    .option('--port <n>', 'the port to serve on (default: 4170, or a free one)', wholeNumber(0, 65535))
    .option('--pattern <file>', 'an .rle or .cells file to open')
    .option('--failure <criterion>', 'open the board on which that criterion failed')
    .addOption(rubricOption())
    .addOption(seedOption())
    .addOption(studentOption())
    .addOption(outOption())
    .option('--no-open', 'do not open the browser');
  command(
    'mark',
    'go through a graded class in the browser, and mark it',
    '--out grades --marks section-a.csv',
  )
    .option('--out <dir>', 'the folder that the class was graded into', 'grades')
    .option('--marks <file>', 'the CSV that the marks go to (default: marks.csv, beside that folder)')
    .option('--port <n>', 'the port to serve on (default: 4171, or a free one)', wholeNumber(0, 65535))
    .option('--no-open', 'do not open the browser');

  command('coverage', "say which lines the grader's tests reach, and which the student's own do", 'my-work')
    .argument('[dir]', 'a handout, or any folder of work', '.')
    .addOption(assignmentOption())
    .addOption(rubricOption());

  command('init', 'write a small assignment to make your own', 'wallet')
    .argument('<dir>', 'a new or empty folder')
    .addOption(
      new Option('--from <id>', 'write just a rubric, which varies this built-in assignment').choices(
        BUILT_IN_IDS,
      ),
    );

  command('verify', 'check an assignment before you hand it out', '--rubric wallet/rubric.yaml')
    .addOption(rubricOption())
    .addOption(seedOption());

  command('handout', 'write the project that students start from', 'life-board --out handout')
    .addArgument(assignmentArgument())
    .requiredOption('--out <dir>', 'a new or empty folder (required)')
    .addOption(rubricOption());

  command(
    'bundle',
    'write an autograder to upload to a platform',
    'gradescope life-board --out autograder.zip',
  )
    .addArgument(new Argument('<platform>', 'the platform').choices(['gradescope']))
    .addArgument(assignmentArgument())
    .requiredOption('--out <file>', 'the zip to write (required)')
    .addOption(rubricOption());

  return program;
}
