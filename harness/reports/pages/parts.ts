import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../package';
import { displayName, type Evidence, type StudentResult } from '../../result';
import { type Drawing, drawingsOf, legendOf, MARKS } from '../feedback';
import { Markup, markup } from '../markup';

export function styleSheet(name: 'page' | 'marking'): string {
  return readFileSync(join(PACKAGE_ROOT, 'harness', 'reports', 'pages', `${name}.css`), 'utf8').replace(
    /\s+/g,
    ' ',
  );
}

const STYLE = new Markup(styleSheet('page'));

/** A page that needs no other file. Its policy lets no script run but the one given here. */
export function page(title: string, body: Markup, script = ''): string {
  const scripts = script ? `'sha256-${createHash('sha256').update(script).digest('base64')}'` : "'none'";
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src ${scripts}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${body}
</main>
${script && markup`<script>${new Markup(script)}</script>`}
</body>
</html>
`.toString();
}

const CELL = 24;

export function boards(evidence: Evidence | undefined, yours = 'yours'): Markup | undefined {
  const drawings = drawingsOf(evidence).map((each) => ({
    ...each,
    caption: each.caption.replace('yours', yours),
  }));
  const legend = legendOf(drawings).map(
    (mark) => markup`<b class="fail">${MARKS[mark].sign}</b> is ${MARKS[mark].meaning}. `,
  );
  return drawings.length > 0
    ? markup`<div class="boards">${drawings.map(figure)}</div><p class="soft">${legend}</p>`
    : undefined;
}

function figure({ caption, rows }: Drawing): Markup {
  const [width, height] = [
    Math.max(1, ...rows.map(({ length }) => length)) * CELL + 2,
    rows.length * CELL + 2,
  ];
  const cells = rows.map((row, r) =>
    row.map((mark, c) => {
      const [x, y, isWrong] = [c * CELL + 1, r * CELL + 1, mark === 'extra' || mark === 'lacking'];
      return [
        markup`<rect x="${x}" y="${y}" width="${CELL}" height="${CELL}"${isWrong && markup` class="wrong"`}/>`,
        mark === 'alive' && markup`<circle cx="${x + CELL / 2}" cy="${y + CELL / 2}" r="${CELL / 3}"/>`,
        isWrong && markup`<text x="${x + CELL / 2}" y="${y + CELL * 0.72}">${MARKS[mark].sign}</text>`,
      ];
    }),
  );
  const words = rows
    .map((row, r) => `Row ${r}: ${row.map((mark) => MARKS[mark].meaning).join('; ')}.`)
    .join(' ');
  return markup`<figure><figcaption>${caption}</figcaption><svg role="img" aria-label="${words}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${cells}</svg></figure>`;
}

export function link(student: StudentResult, label = displayName(student)): Markup {
  return markup`<a href="${student.feedback.split('/').map(encodeURIComponent).join('/')}">${label}</a>`;
}
