// Moodle's offline grading worksheet, whose headers and words are in the teacher's language.
import { numberIn } from '../intake/sheet';
import { indexes, under, type Layout } from './layout';

/** Where the language is none of these, `--column` names the grade. */
const GRADE =
  /^(grade|bewertung|note|nota|calificación|qualificació|valutazione|cijfer|betyg|karakter|ocena|arvosana|známka|оценка|成绩|成績|评分|評点|성적)$/i;
const NAME =
  /^(full name|vollständiger name|nom complet|nombre completo|nome completo|volledige naam|fullständigt namn|fuldt navn|fullt navn|koko nimi|imię i nazwisko|полное имя|姓名|全名|氏名|フルネーム)$/i;
const GROUP =
  /^(group|gruppe|groupe|grupo|gruppo|groep|grupp|grup|grupa|ryhmä|skupina|группа|小组|分組|グループ)$/i;
const STATUS = /^(status|statut|estado|stato|estat|tila|stav|статус|状态|狀態|ステータス)$/i;
const DRAFT =
  /^(draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|kladde|esborrany|luonnos|wersja robocza|черновик|草稿|下書き)/i;
const NO = /^(no|nein|non|nej|nee|nei|não|ei|nie|ne|нет|否|いいえ|아니오)$/i;
const DATED = /\d{4}/;
const PARTICIPANT = /^(\p{L}[^\d,;\t|]*)(\d+)$/u;

const MINUTES_IN: readonly [RegExp, number][] = [
  [/^(year|jahr|an$|ans|año|ano|ann|jaar|år|年)/i, 365 * 1440],
  [/^(day|tag|jour|d[ií]a|giorn|dag|天|日)/i, 1440],
  [/^(hour|stund|heure|hora|or[ae]|uur|uren|timm|time|小时|小時|時間)/i, 60],
  [/^(min|分)/i, 1],
  [/^(se[ckg]|秒)/i, 1 / 60],
];

/** The status is parts joined by " - ". The one with a duration says how late the work is; an extension's has a date. */
function minutesLateIn(status: string): number | undefined {
  const counted = status.split(' - ').filter((part) => /\d/.test(part) && !DATED.test(part));
  if (counted.length === 0) return 0;
  const amounts = [...counted[0].matchAll(/(\d+) ?(\p{L}+)/gu)].map(
    ([, count, unit]) => Number(count) * (MINUTES_IN.find(([word]) => word.test(unit))?.[1] ?? NaN),
  );
  const minutes = amounts.reduce((sum, each) => sum + each, 0);
  return /\b(early|früher|avance)\b/i.test(counted[0]) ? 0 : minutes || undefined;
}

export const moodle: Layout = {
  lms: 'moodle',
  isHeader: (cells, below) =>
    cells.length >= 3 &&
    (indexes(cells, /^identifier$/i).length > 0 ||
      (indexes(cells, /[(（].+[)）]$/).length > 0 &&
        !/\d/.test(cells[0]) &&
        PARTICIPANT.test(below[0]?.cells[0] ?? ''))),
  columns: (header) => indexes(header, GRADE),
  person(header, cells) {
    const [identifier = cells[0]] = under(header, cells, /^identifier$/i);
    const [, word, key] = PARTICIPANT.exec(identifier) ?? [];
    if (!key) return undefined;
    const isEnglish = indexes(header, /^identifier$/i).length > 0;
    // The name comes second, unless marking is anonymous.
    const [
      name = isEnglish || STATUS.test(header[1]) || GRADE.test(header[1]) || GROUP.test(header[1])
        ? ''
        : cells[1],
    ] = under(header, cells, NAME);
    const [status] = under(header, cells, STATUS) as (string | undefined)[];
    // "Grade can be changed" stands just before the first "Last modified (…)".
    const [changeable = indexes(header, /[(（].+[)）]$/)[0] - 1] = indexes(header, /^grade can be changed$/i);
    const hasGroups = indexes(header, GROUP).length > 0;
    return {
      key,
      name,
      ids: [
        ...under(header, cells, /^(id number|username)$/i),
        ...cells.filter((cell) => /^\S+@\S+$/.test(cell)),
      ],
      group: hasGroups ? (under(header, cells, GROUP)[0] ?? '') : undefined,
      otherCells: hasGroups || isEnglish ? undefined : cells.slice(2).filter((cell) => cell !== name),
      anonymousName: word.trim(),
      isDraft: DRAFT.test(status ?? ''),
      hasExtension: DATED.test(status ?? ''),
      isLocked: NO.test(cells[changeable] ?? ''),
      minutesLate: status === undefined ? undefined : minutesLateIn(status),
    };
  },
  maximum(header, column) {
    const [named] = indexes(header, /^(maxim|bestwertung|höchste)|m[aá]xima|massima/i);
    return ({ cells }) => cells[named ?? (numberIn(cells[column + 1]) === undefined ? -1 : column + 1)];
  },
  isScale: (header, column, rows) =>
    /^(scale|skala|barème|escala|scala|schaal)$/i.test(header[column + 1] ?? '') ||
    (rows[0]?.cells[column + 1]?.includes('\n') && !/^feedback/i.test(header[column + 1])) === true,
};
