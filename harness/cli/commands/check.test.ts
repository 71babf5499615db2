import fs, { writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect } from 'chai';
import { XMLParser } from 'fast-xml-parser';
import { BOARD, edited, fileOf, folderOf, HIGHLIFE_BOARD, textOf, under } from '../../dev/testing/files';
import { lifegrade } from '../../dev/testing/grading';
import { MANIFEST } from '../../package';
import { nodeProblem } from '../node-version';

describe('lifegrade check', () => {
  const [right, faulty] = [folderOf(BOARD), folderOf(HIGHLIFE_BOARD)];

  it('does not fail for a criterion that is worth nothing', async () => {
    const rubric = fileOf('r.yaml', 'points: { birth-rule: 0, samples: 0, any-sequence: 0 }');
    expect((await lifegrade(['check', folderOf(HIGHLIFE_BOARD), '--rubric', rubric])).code).to.equal(0);
  });

  it('tells a Gradescope student whose work is too late what becomes of the manual points', async () => {
    const rubric = fileOf(
      'r.yaml',
      'late: { per-day: 10, most-days: 3 }\ncriteria: [{ id: style, points: 20, manual: true }]',
    );
    const times = { created_at: '2026-11-09T20:00:00Z', assignment: { due_date: '2026-10-31T20:00:00Z' } };
    const flags = [
      '--rubric',
      rubric,
      '--metadata',
      fileOf('m.json', JSON.stringify(times)),
      '--format',
      'gradescope',
    ];
    expect(JSON.parse((await lifegrade(['check', folderOf(BOARD), ...flags])).stdout).output)
      .to.match(/Gradescope adds that mark[^]*the automatic score is 0/)
      .and.not.include('published');
  });

  it('prints the result record, and exits 0 when all passes', async () => {
    const { code, stdout, stderr } = await lifegrade(['check', right, '--format', 'json', '--seed', '7']);
    expect([code, stderr]).to.deep.equal([0, '']);
    expect(JSON.parse(stdout)).to.include({
      formatVersion: 1,
      graderVersion: MANIFEST.version,
      assignment: 'life-board',
      seed: 7,
      score: 100,
      maxScore: 100,
    });
    expect(JSON.parse(stdout).criteria).to.have.lengthOf(19);
  });

  it('leads with one thing to fix, on the smallest board, marked without colour', async () => {
    const { code, stdout } = await lifegrade(['check', faulty], {
      env: { npm_lifecycle_event: 'test', NO_COLOR: '1', FORCE_COLOR: '1' },
    });
    expect(code).to.equal(1);
    expect(stdout).to.match(/^life-board: 84\/100\n\nStage 1: Cell +22\/29\n/);
    expect(stdout).to.include('A dead cell with 6 live neighbours is born, but should stay dead.');
    expect(stdout).to.match(
      /start +expected +yours\n.*\n.* \+ .*\n.*\n\n {4}\+ is alive, but should be dead/,
    );
    expect(stdout).to.include('Failing too, through this or another mistake: "Sample boards" and');
    expect(stdout)
      .to.include(`Replay it: npx lifegrade view "${faulty}" --failure birth-rule`)
      .and.not.match(/seed|\p{Cc}\[/u);
  });

  it('shows one criterion, in a narrow terminal', async () => {
    const { code, stdout } = await lifegrade(['check', faulty, '--only', 'samples'], {
      env: { COLUMNS: '30' },
    });
    expect([code, stdout.split('\n')[0]]).to.deep.equal([1, 'life-board: 0/5']);
    expect(
      stdout
        .split('\n')
        .filter((line) => line.length > 30 && !line.includes('Replay') && !line.includes(', but should')),
    ).to.deep.equal([]);
  });

  it('writes JUnit with exact fractional points, and no NaN for a weight of 0', async () => {
    const rubric = fileOf(
      'rubric.yaml',
      'points: { birth-rule: 0.001, samples: 0, any-sequence: 0, compiles: 0.1, signatures: 0.2 }',
    );
    const { stdout } = await lifegrade(['check', faulty, '--format', 'junit', '--rubric', rubric]);
    const { testsuite } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(
      stdout,
    ).testsuites;
    expect(testsuite).to.include({ tests: '19', failures: '3' });
    expect(testsuite.properties.property.slice(0, 3)).to.deep.equal([
      { name: 'points', value: '76.3' },
      { name: 'maxPoints', value: '76.301' },
      { name: 'compiles.points', value: '0.1' },
    ]);
    // Jenkins's schema allows a test case no more than these.
    for (const each of testsuite.testcase) {
      expect(['classname', 'name', 'time', 'failure', 'system-out']).to.include.members(Object.keys(each));
    }
    expect(testsuite.time).to.equal('0');
  });

  it('annotates lines and writes a summary for GitHub', async () => {
    const repository = folderOf(under('src/', edited(BOARD, ['private aliveNext', 'aliveNext'])));
    const summary = fileOf('summary.md', '');
    const { stdout } = await lifegrade(['check', repository, '--format', 'github'], {
      env: { GITHUB_WORKSPACE: repository, GITHUB_STEP_SUMMARY: summary },
    });
    expect(stdout).to.include(
      '\n::error file=src/Cell.ts,line=4,title=Private fields (0/4)::The field aliveNext is not private.%0A',
    );
    expect(textOf(summary))
      .to.include('## life-board: 96/100')
      .and.include('| Private fields (`private-fields`) | ✗ fail | 0/4 |');
  });

  it('checks again on each save', async () => {
    const folder = folderOf(BOARD);
    let hasSaved = false;
    const { stdout } = await lifegrade(['check', folder, '--watch'], {
      onOutput(all, interrupt) {
        if (all.includes('84/100')) return interrupt();
        if (all.includes('Watching') && !hasSaved) {
          writeFileSync(join(folder, 'Cell.ts'), HIGHLIFE_BOARD['Cell.ts']);
        }
        hasSaved = all.includes('Watching');
      },
    });
    expect(stdout.match(/^life-board: .*/gm)).to.deep.equal(['life-board: 100/100', 'life-board: 84/100']);
  });

  it('says why it cannot watch, and exits 3', async () => {
    const { watch } = fs;
    const replace = (replacement) => (Object.assign(fs, { watch: replacement }), syncBuiltinESMExports());
    replace(() => {
      throw Object.assign(new Error('no watchers'), { code: 'ENOSPC' });
    });
    const { code, stderr } = await lifegrade(['check', right, '--watch']).finally(() => replace(watch));
    expect(code).to.equal(3);
    expect(stderr).to.include('the system allows no more watched files');
  });

  const wrongCalls: [string[], string][] = [
    [['check', 'nowhere'], 'Cannot read nowhere: it does not exist.'],
    [['check', fileOf('Cell.ts', '')], 'neither a folder nor a zip'],
    [['check', folderOf()], 'There are no files.'],
    [['check', right, '--only', 'birth'], 'Did you mean "birth-rule"?'],
    [['check', right, '--seed', '1.5'], 'Give a whole number'],
    [['check', right, '--formt', 'json'], 'Did you mean --format?'],
    [['check', right, '--assignment', 'life'], 'life-board or life-grid'],
    [['check', right, '--rubric', 'none.yaml'], 'Cannot read the rubric none.yaml'],
    [['chek'], 'Did you mean check?'],
  ];
  for (const [args, message] of wrongCalls) {
    it(`exits 2 with one line that says ${message}`, async () => {
      const { code, stdout, stderr } = await lifegrade(args);
      expect([code, stdout]).to.deep.equal([2, '']);
      expect(stderr)
        .to.include(message)
        .and.match(/^.*\n$/);
    });
  }

  it('suggests commands that repeat the assignment, the rubric and the seed', async () => {
    const [work, rubric] = [folderOf(HIGHLIFE_BOARD), fileOf('rubric.yaml', 'gate: false')];
    const args = ['check', work, '--assignment', 'life-board', '--rubric', rubric, '--seed', '0'];
    expect((await lifegrade(args)).stdout).to.include(
      `lifegrade view "${work}" --failure birth-rule --assignment life-board --rubric "${rubric}" --seed 0\n`,
    );
    expect(
      await lifegrade(args, {
        env: {
          npm_lifecycle_event: 'test',
          npm_lifecycle_script: 'lifegrade check',
          npm_config_seed: 'true',
        },
      }),
    ).to.include({
      code: 2,
      stderr:
        'npm kept --seed for itself, so it never reached the grader. Run this instead: npx lifegrade check --seed …\n',
    });
    expect((await lifegrade(['view', work, '--failure', 'compiles', '--seed', '0'])).stderr).to.include(
      'compiles passes',
    );
  });

  it('has a version, and an example in the help of each command', async () => {
    expect((await lifegrade(['--version'])).stdout).to.equal(`${MANIFEST.version}\n`);
    for (const name of ['check', 'grade', 'view', 'coverage', 'handout', 'bundle']) {
      expect((await lifegrade([name, '--help'])).stdout).to.include(`Example:\n  lifegrade ${name} `);
    }
  });

  it('says which Node it needs', () => {
    const accepted = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'].filter(
      (version) => !nodeProblem(version),
    );
    expect(accepted).to.deep.equal(['20.19.0', '22.12.0', '24.0.0']);
  });
});
