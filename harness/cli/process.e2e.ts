// The built command, in a process of its own.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { builtInAssignments } from '../built-ins';
import { examplesIn } from '../dev/measure/labels';
import { BOARD_TEMPLATE, folderOf, textOf, under } from '../dev/testing/files';
import { BIN, shell } from '../dev/testing/processes';

describe('the lifegrade command', () => {
  const classFolder = () => folderOf(under('class/a/', BOARD_TEMPLATE));
  const scoreIn = (folder: string) => JSON.parse(textOf(folder, 'grades', 'results.json')).students[0].score;

  it('writes the grades when nobody reads standard error', () => {
    const folder = classFolder();
    shell(`node "${BIN}" grade class 2>&1 >said.txt | true`, folder);
    expect([scoreIn(folder), textOf(folder, 'said.txt').split('.')[0]]).to.deep.equal([
      8,
      'Graded 1 of 1 submission for life-board',
    ]);
  });

  it('writes the grades when standard output is full, and says so in a sentence', function () {
    if (!existsSync('/dev/full')) this.skip();
    const folder = classFolder();
    expect(shell(`node "${BIN}" grade class 2>&1 >/dev/full`, folder, 3))
      .to.include('Cannot write to standard output: ')
      .and.not.match(/\n +at /);
    expect(scoreIn(folder)).to.equal(8);
  });

  for (const { id: wanted } of builtInAssignments()) {
    it(`gives the same ${wanted} criteria from a check, which has a spare thread, as from a class, which has none`, () => {
      const examples = examplesIn().filter(
        ({ assignment }, index) => assignment === wanted && index % 12 === 0,
      );
      const home = folderOf();
      for (const { name, folder } of examples) cpSync(folder, join(home, 'class', name), { recursive: true });
      shell(`node "${BIN}" grade class --jobs 2`, home);
      const { students } = JSON.parse(textOf(home, 'grades', 'results.json'));
      expect(students).to.have.length.above(3);
      for (const { id, criteria } of students) {
        expect(
          JSON.parse(shell(`node "${BIN}" check class/${id} --format json || true`, home)).criteria,
          id,
        ).to.deep.equal(criteria);
      }
    });
  }
});
