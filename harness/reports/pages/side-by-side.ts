import { displayName, type SimilarPair, type StudentResult } from '../../result';
import { type Markup, markup } from '../markup';
import { page } from './parts';

/** One student's half of the page for a pair. */
export interface Side extends Pick<StudentResult, 'id' | 'name' | 'files'> {
  /** By file, the lines that the other has too. */
  readonly shared: Readonly<Record<string, ReadonlySet<number>>>;
}

export const NO_PROOF =
  'Likeness is a reason to look, and no proof: two students can come to the same code, or learn it from one source. It changes no score, and no student is told of it.';

/** For the instructor alone. */
export function sideBySidePage({ similarity }: SimilarPair, sides: readonly Side[]): string {
  const title = sides.map(displayName).join(' and ');
  const names = [...new Set(sides.flatMap(({ files }) => files.map(({ name }) => name)))];
  const half = (side: Side, name: string): Markup => {
    const lines =
      side.files
        .find((file) => file.name === name)
        ?.text.trimEnd()
        .split('\n') ?? [];
    return markup`<section class="card"><h3>${side.name}: ${name}</h3><pre class="source">${lines.map((code, index) => markup`<span${side.shared[name]?.has(index + 1) && markup` class="alike"`}>${code}</span>`)}</pre></section>`;
  };
  return page(
    title,
    markup`<header><div><p class="soft"><a href="../index.html">The class</a></p><h1>${title}</h1></div><div class="score">${Math.round(similarity * 100)}<small>% alike</small></div></header>
<p>${NO_PROOF}</p><p class="soft">The marked lines have the same structure in both, and are not common in the class.</p>
${names.map((name) => markup`<div class="columns sides">${sides.map((side) => half(side, name))}</div>`)}`,
  );
}
