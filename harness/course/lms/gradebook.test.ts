import { expect } from 'chai';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { InputError } from '../../input-error';
import { classListOf } from '../roster/class-list';
import { fillGradebook, scaled } from './fill';
import { readGradebook } from './gradebook';

const student = (id: string, name: string, score: number | null, aliases?: string[]) =>
  ({ id, name, score, maxScore: 100, aliases, criteria: [], notes: [], entries: [], dated: [] }) as never;

function fill(exported: string | Buffer, source: string, students: never[], column?: string) {
  const gradebook = readGradebook(Buffer.from(exported), 'export.csv', column);
  const matches = classListOf([{ source, students, path: '' }], gradebook)
    .filter(({ isUnlisted }) => !isUnlisted)
    .flatMap(({ id, rows }) => rows.map((row) => [row, students.find((each) => each.id === id)]));
  const { bytes, report } = fillGradebook(gradebook, students, new Map(matches));
  return { text: bytes.toString(), bytes, report };
}

describe('filling a gradebook', () => {
  const canvas = (a: string, b: string) =>
    `\uFEFFStudent,ID,Section,Life (43),Current Score\r\n    Points Possible,,,20.00,(read only)\r\n"Sample, Zoë",1,A,${a},9\r\n"Mock, Mo",2,A,${b},9\r\n"Case, Ex",3,A,EX,\r\n="=Absent",4,A,7.00,\r\n`;

  it('changes only the cells of graded students, and lists the rest', () => {
    const { text, report } = fill(canvas('', '12.00'), 'canvas', [
      student('1', 'z', 84),
      student('2', 'm', null),
      student('3', 'e', 50),
      student('9', 'Mock, Mo', 1),
    ]);
    expect(text).to.equal(canvas('16.8', '12.00'));
    expect(report).to.deep.include({
      filled: 1,
      leftAlone: ['Mock, Mo (2): not graded', 'Case, Ex (3): excused'],
      studentsWithoutRow: ['Mock, Mo (9)'],
      rowsWithoutStudent: ['="=Absent" (4)'],
    });
  });

  it('keeps a semicolon, a decimal comma and Windows-1252, in a Moodle sheet in German', () => {
    const sheet = (grade: string) =>
      iconv.encode(
        `ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\nTeilnehmer/in7;Zoë Sample;${grade};10,00;-\n`,
        'windows-1252',
      );
    expect(fill(sheet(''), 'moodle', [student('7', 'Zoë Sample', 84)]).bytes).to.deep.equal(sheet('8,4'));
  });

  it("gives a Moodle group's grade to its members, and not to the participant with its number", () => {
    const sheet = (grade: string) =>
      `Identifier,Group,Grade,Last modified (grade)\nParticipant 7,Team 1,,-\nParticipant 8,Team 4,${grade},-\nParticipant 9,Team 4,${grade},-\n`;
    expect(fill(sheet(''), 'moodle', [student('7', 'Team 4', 84)]).text).to.equal(sheet('84'));
  });

  it('matches Brightspace by name, and leaves two of one name unmatched', () => {
    const sheet = (grade: string) =>
      `OrgDefinedId,Last Name,First Name,Life Points Grade <Numeric MaxPoints:50>,End-of-Line Indicator\n#31002,Sample,Zoe,${grade},#\n#2,Mock,Mo,,#\n#3,Mock,Mo,,#\n`;
    const { text, report } = fill(sheet(''), 'brightspace', [
      student('31001', 'Zoë Sample', 84),
      student('31002', 'Mo Mock', 10),
    ]);
    expect(text).to.equal(sheet('42'));
    expect(report.studentsWithoutRow).to.deep.equal(['Mo Mock (31002)']);
  });

  it('does not trust an id that matches somebody of another name', () => {
    const sheet = (grade: string) =>
      `Student,ID,Section,Life (43)\n"Mock, Mo",111,A,\n"Sample, Zoë",112,A,${grade}\n`;
    expect(fill(sheet(''), 'gradescope', [student('111', 'Zoë Sample', 84)]).text).to.equal(sheet('84'));
    expect(
      fill('Identifier,Full name,Grade\nParticipant 87,Mo Mock,\n', 'moodle', [student('87', 'Team 4', 84)])
        .report.filled,
    ).to.equal(0);
  });

  it('reads a maximum in thousands, and says what an export lacks', () => {
    expect(
      fill('Username\tLife [Total Pts: 1,000 Score] |4\nmo\t\n', 'blackboard', [student('mo', 'mo', 8.55)])
        .text,
    ).to.include('mo\t85.5\n');
    const { report } = fill('Username,Life Points Grade\n#007,\n#mo,\n', 'brightspace', [
      student('1', 'Zoë Sample', 8, ['007']),
      student('2', 'Mo Mock', 8),
    ]);
    expect(report.remarks.join()).to.include('no maximum').and.include('again with First Name');
  });

  it('matches plain folders by login', () => {
    const sheet = (grade: string) =>
      `Student,ID,SIS Login ID,Section,Life (43)\nZ,1,zsample@example.edu,A,${grade}\n`;
    expect(
      fill(sheet(''), 'repositories', [student('life-zsample', 'zsample', 84, ['zsample'])]).text,
    ).to.equal(sheet('84'));
  });

  it('asks which column, and takes any plain way of naming one', () => {
    const sheet = 'Student,ID,Section,Life (43),Life 2 (44)\nZ,1,A,,\n';
    expect(() => fill(sheet, 'canvas', [])).to.throw(
      InputError,
      /several columns.*--column: "Life \(43\)" or "Life 2 \(44\)"/,
    );
    expect(() => fill(sheet, 'canvas', [], 'Quiz')).to.throw(InputError, 'no column "Quiz"');
    expect(
      ['life', 'Life 2', '44'].map((name) => fill(sheet, 'canvas', [], name).report.column),
    ).to.deep.equal(['Life (43)', 'Life 2 (44)', 'Life 2 (44)']);
  });

  it('reads the maximum as a spreadsheet leaves it, or says that it cannot', () => {
    const sheet = (maximum: string, grade = '') =>
      `ID,Student,Life (43)\n,Points\u00a0Possible,${maximum}\n1.0,Z,${grade}\n`;
    expect(fill(sheet('2.0E+01'), 'canvas', [student('1', 'z', 84)]).text).to.equal(sheet('2.0E+01', '16.8'));
    expect(() => fill(sheet('#DIV/0!'), 'canvas', [])).to.throw(InputError, '"#DIV/0!" as the maximum');
  });

  it('never rounds up to full marks', () => {
    expect([
      scaled(99.99, 100, 1),
      scaled(100, 100, 20),
      scaled(0, 0, 20),
      scaled(2, 3, 10),
      scaled(84.125, 100, undefined),
    ]).to.deep.equal([0.99, 20, 0, 6.67, 84.125]);
  });

  it('ends any file in a filled copy or a clear error', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        'Student,ID,Section,Life (4)\n',
        'Identifier;Grade;x\n',
        'Username\tL |4\n',
        'Username,L Points Grade\n',
        'Points Possible',
        'Participant 1',
        ',',
        ';',
        '\t',
        '"',
        '\n',
        '1',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const anyFile = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      try {
        expect(fill(pieces.join(''), 'folders', [student('1', '1', 50)]).text).not.to.match(
          /NaN|undefined|Infinity/,
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(anyFile, { seed: 1, numRuns: 500 });
  });
});
