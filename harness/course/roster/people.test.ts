import { expect } from 'chai';
import { canvasExport, courseOf, work } from '../../dev/testing/course';

const NAMESAKES = canvasExport('"A, Student",1001,a1', '"A, Student",1002,a2');
const WORKSHEET = `Identifier,Full name,ID number,Status,Grade,Maximum grade
Participant 2041,Student A,5120,Submitted,,5
Participant 2050,Student B,2041,No submission,,5
`;

describe('who is who', () => {
  const namesakes = {
    ...work('download/astudent_1001_501_'),
    ...work('email/Student A/', 'WRONG'),
    'export.csv': NAMESAKES,
  };
  const collision = { ...work('download/Student A_2041_assignsubmission_file/'), 'export.csv': WORKSHEET };
  const refusals: Record<string, [tree: object, command: string, message: RegExp]> = {
    "a namesake's folder": [
      namesakes,
      'download email --gradebook export.csv',
      /A, Student \(1001\) or A, Student \(1002\)/,
    ],
    "a namesake's folder that comes first": [
      namesakes,
      'email download --gradebook export.csv',
      /\(1001\) or .*\(1002\)/,
    ],
    "a folder whose name is one student's number and another's id": [
      { ...collision, ...work('email/2041/', 'WRONG') },
      'download email --gradebook export.csv',
      /Student A \(2041\) or Student B \(2050\)/,
    ],
    'an override for such a number': [
      { ...collision, 'o.csv': 'student,criterion,points\n2041,total,1' },
      'download --gradebook export.csv --overrides o.csv',
      /line 2: "2041" could be Student A \(2041\) or Student B \(2050\)/,
    ],
    'two folders of one student': [
      { ...work('class/1001/'), ...work('class/a1/'), 'export.csv': NAMESAKES },
      'class --gradebook export.csv',
      /"1001" and "a1" in class could each be/,
    ],
    'a misspelt member of a group': [
      {
        ...work('class/student-a/'),
        ...work('class/student-b/'),
        'g.csv': 'student,group\nstudent-a,G\nstudent-bb,G',
      },
      'class --groups g.csv',
      /line 3: "student-bb" is nowhere else, and is spelt nearly like student-b/,
    ],
    'a group that is called like a student': [
      { ...work('class/ada/'), ...work('class/cy/'), 'g.csv': 'student,group\nada,Cy\nbo,Cy' },
      'class --groups g.csv',
      /"Cy" could be the group or the student cy/,
    ],
    'an override that could be for a student or for a group': [
      {
        ...work('class/ada/'),
        'g.csv': 'student,group\nada,Ada\nbo,Ada',
        'o.csv': 'student,criterion,points\nada,total,1',
      },
      'class --groups g.csv --overrides o.csv',
      /could be the student ada or the group Ada/,
    ],
  };
  for (const [name, [tree, command, message]] of Object.entries(refusals)) {
    it(`${name} stops the run, and both are named`, async () => {
      const { code, stderr } = await courseOf(tree).grade(command);
      expect(stderr).to.match(message);
      expect(code).to.equal(2);
    });
  }

  it('the order of the inputs decides only whose work is later', async () => {
    const tree = {
      ...work('early/Student A/', 'WRONG'),
      ...work('download/astudent_1001_501_'),
      ...work('download/bstudent_1002_502_', 'b'),
    };
    const [first, second] = [courseOf(tree), courseOf(tree)];
    const { scores, stdout } = await first.grade('early download');
    expect([scores, (await second.grade('download early')).scores]).to.deep.equal([
      ['1001 5', '1002 5'],
      ['1001 0', '1002 5'],
    ]);
    expect(stdout).to.include('feedback for 2 students').and.not.include('undefined');
    expect(await first.feedback()).to.have.keys(Object.keys(await second.feedback()));
  });

  it('the sheet of marks names a student by a word that is theirs alone', async () => {
    const course = courseOf({ ...collision, 'r.yaml': 'criteria: [{ id: style, points: 1, manual: true }]' });
    await course.grade('download --gradebook export.csv --rubric r.yaml');
    expect(course.text('to-mark.csv')).to.include('\n5120,style');
    expect((await course.grade('--overrides grades/to-mark.csv')).code).to.equal(0);
  });

  it("a Canvas upload that is under two users is one group's, and is answered once, with nothing private", async () => {
    const course = courseOf({
      ...work('download/astudent_1001_501_', 'same'),
      ...work('download/bstudent_1002_501_', 'same'),
      'export.csv': canvasExport('"A, Student",1001,a', '"B, Student",1002,b'),
      'o.csv': 'student,criterion,points,reason\n1002,adjustment,-2,Private',
      'g.csv': 'student,group\n1001,Gliders\n1002,Gliders',
    });
    for (const command of ['download --gradebook export.csv --overrides o.csv', '--groups g.csv']) {
      const { stdout, scores, similar } = await course.grade(command);
      expect([scores, similar]).to.deep.equal([['1001 5', '1002 3'], []]);
      expect(stdout)
        .to.include("Canvas gives one member's imported grade to all")
        .and.not.include('need a person');
      const files = Object.values(await course.feedback());
      expect(files).to.have.lengthOf(1);
      expect(String(files[0])).to.include("whole group's result").and.not.include('Private');
    }
  });
});
