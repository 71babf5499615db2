import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { courseOf, work } from '../../dev/testing/course';
import { BOARD_TEMPLATE, under } from '../../dev/testing/files';
import { repositoryAt } from '../../dev/testing/git';
import { concernsAbout } from '../../reports/attention';

const STARTER = under('src/', BOARD_TEMPLATE);
const version = (mark: string) => work('src/', `\nvoid '${mark}';`);
const [EARLY, ON_TIME, LATE] = ['11-01 10:00', '11-03 19:00', '11-05 10:00'];

/** A course that is due on 3 November at 20:00, in which Ann has a repository that begins with the starter. */
function courseWithRepository(late = '', more = {}) {
  const course = courseOf({
    'rubric.yaml': `assignment: life-board\ndue: 2020-11-03 20:00\ntimezone: UTC\nlate: { per-day: 1${late} }`,
    ...more,
  });
  const repository = repositoryAt(course.at('class/ann'));
  repository.commit(STARTER, '10-20 10:00');
  const ann = async (flags = '', input = 'class') => {
    const { students, stderr } = await course.grade(`${input} --rubric rubric.yaml ${flags}`);
    expect(students, stderr).not.to.deep.equal([]);
    return {
      ...students[0],
      listed: concernsAbout(students[0])
        .map(({ message }) => message)
        .join(' '),
      others: students.slice(1),
    };
  };
  return { course, ann, ...repository };
}

describe('a git repository as a submission', () => {
  it('is dated by the last commit that changed a graded file, which the page names', async () => {
    const { course, commit, ann } = courseWithRepository();
    const id = commit(version('done'), ON_TIME);
    commit({ 'README.md': 'Notes' }, LATE);
    const result = await ann();
    expect([result.score, result.commit, result.listed]).to.deep.equal([5, id, '']);
    expect(course.text('feedback/ann.html')).to.include(`Commit ${id.slice(0, 7)} on main`);
    expect(course.text('index.html')).to.match(/own word.*--times/);
  });

  it('grades the newest commit, and lists a student whose last one on time would score more', async () => {
    const { commit, ann } = courseWithRepository();
    commit(version('first'), ON_TIME);
    commit(version('second'), LATE);
    const { score, listed } = await ann();
    expect(score).to.equal(3);
    expect(listed).to.include('would score 5');
  });

  it('takes the last commit on time under "attempt: best", from a packed repository too', async () => {
    const { commit, git, ann } = courseWithRepository(', attempt: best');
    commit(version('WRONG'), EARLY);
    const id = commit(version('first'), ON_TIME);
    commit(version('second'), LATE);
    git(['gc', '--quiet']);
    expect(await ann()).to.include({ score: 5, commit: id });
  });

  it('lets --times overrule the dates', async () => {
    const { commit, ann } = courseWithRepository('', { 'times.csv': 'student,time\nann,2020-11-04 10:00' });
    commit(version('done'), ON_TIME);
    expect(await ann('--times times.csv')).to.include({ score: 4 });
  });

  it('lists a student whose late push follows one on time', async () => {
    const times = 'student,time\nann,2020-11-03 19:01\nann,2020-11-04 10:00';
    const { commit, ann } = courseWithRepository('', { 'times.csv': times });
    commit(version('done'), ON_TIME);
    expect((await ann('--times times.csv')).listed).to.include('an earlier one is on time');
  });

  it('finds the work on time behind a late merge of newer commits to the starter', async () => {
    const { commit, git, ann } = courseWithRepository(', attempt: best');
    git(['branch', 'upstream']);
    const id = commit(version('first'), EARLY);
    git(['checkout', 'upstream']);
    commit({ 'README.md': 'News' }, ON_TIME);
    git(['checkout', 'main']);
    git(['merge', '--no-edit', 'upstream'], '2020-11-05T09:00:00Z');
    commit(version('second'), LATE);
    expect(await ann()).to.include({ score: 5, commit: id });
  });

  it('grades the branch that has the work, though the starter has been touched', async () => {
    const { commit, git, write, ann } = courseWithRepository();
    git(['checkout', '-b', 'dev']);
    const id = commit(version('done'), ON_TIME);
    git(['checkout', 'main']);
    write(work('src/', 'a comment'));
    expect(await ann()).to.include({ commit: id });
  });

  it('holds back a repository whose history is kept elsewhere', async () => {
    const { course, commit, git, ann } = courseWithRepository();
    commit(version('done'), LATE);
    git(['init', '--separate-git-dir', course.at('history')]);
    expect((await ann()).heldBack).to.deep.equal(['time']);
  });

  it('gives uncommitted work no time, and lists the student', async () => {
    const { commit, write, ann } = courseWithRepository();
    commit(version('WRONG'), ON_TIME);
    write(version('fixed'));
    const { score, heldBack, listed } = await ann();
    expect([score, heldBack]).to.deep.equal([5, ['time']]);
    expect(listed).to.include('differ from the last commit');
  });

  it('does not take other line ends for uncommitted work', async () => {
    const { commit, write, ann } = courseWithRepository();
    commit(version('done'), ON_TIME);
    write(
      Object.fromEntries(
        Object.entries(version('done')).map(([path, text]) => [path, String(text).replaceAll('\n', '\r\n')]),
      ),
    );
    expect(await ann()).to.include({ score: 5, listed: '' });
  });

  it('grades a remote branch where the checked-out files are the starter', async () => {
    const { course, commit, git, ann } = courseWithRepository();
    git(['switch', '-c', 'solution']);
    const id = commit(version('done'), ON_TIME);
    git(['switch', 'main']);
    git(['clone', '.', course.at('clones/ann')]);
    const result = await ann('', 'clones');
    expect(result.commit).to.equal(id);
    expect(result.listed).to.include('origin/solution was graded');
  });

  it('lists a student who has newer work on another branch', async () => {
    const { commit, git, ann } = courseWithRepository();
    const id = commit(version('first'), EARLY);
    git(['switch', '-c', 'more']);
    commit(version('second'), ON_TIME);
    git(['switch', 'main']);
    const result = await ann();
    expect(result.commit).to.equal(id);
    expect(result.listed).to.include('The branch more has newer work');
  });

  it('reads a shallow clone, and takes nothing off where the work may be older than it shows', async () => {
    const { course, commit, git, ann } = courseWithRepository();
    const clone = (name: string) =>
      git(['clone', '--depth', '1', pathToFileURL(course.at('class/ann')).href, course.at(`${name}/ann`)]);
    commit(version('done'), ON_TIME);
    clone('first');
    expect(await ann('', 'first')).to.include({ score: 5, listed: '' });
    commit({ 'README.md': 'Notes' }, LATE);
    clone('second');
    const { score, heldBack } = await ann('--forget', 'second');
    expect([score, heldBack]).to.deep.equal([5, ['time']]);
  });

  it('lists a damaged repository with the cause, and grades the rest', async () => {
    const { course, commit, git, ann } = courseWithRepository('', work('class/bo/'));
    commit(version('done'), ON_TIME);
    git(['gc', '--quiet']);
    const packs = course.at('class/ann/.git/objects/pack');
    for (const name of readdirSync(packs).filter((each) => each.endsWith('.pack'))) {
      rmSync(`${packs}/${name}`);
      writeFileSync(`${packs}/${name}`, 'PACK');
    }
    const { listed, others } = await ann();
    expect(listed).to.match(/The repository is damaged \(.+\)/);
    expect(others[0].score).to.equal(5);
  });

  it("runs nothing that the repository's settings name", async () => {
    const { course, commit, git, ann } = courseWithRepository();
    commit(version('done'), ON_TIME);
    for (const key of ['core.fsmonitor', 'core.pager', 'diff.external']) {
      git(['config', key, `touch "${course.at('ran')}"`]);
    }
    expect(await ann()).to.include({ score: 5 });
    expect(existsSync(course.at('ran'))).to.equal(false);
  });
});
