import { explainCrash } from '../../../judge/explain/crashes';
import type { SourceLine } from '../../../result';
import type { Trouble, ViewerFault } from '../protocol';
import { make } from './dom';

/** Puts a fault into the grader's words, and asks the server for its line. */
export async function troubleOf(fault: ViewerFault): Promise<Trouble> {
  // A cell that is not there is noticed by the viewer, after `cellAt` has given it back.
  const query: Record<string, string> =
    fault.loop === undefined ? { stack: fault.stack ?? '', method: 'cellAt' } : { loop: String(fault.loop) };
  if (fault.operation === 'step' || fault.kind !== 'threw') delete query.method;
  const source = await fetch(`line?${new URLSearchParams(query).toString()}`).then(
    (response) => response.json() as Promise<SourceLine | null>,
    () => null,
  );
  const { message, hint = '' } = explainCrash({ ...fault, place: source ?? undefined });
  return { message: `${message} ${hint}`.trim(), source: source ?? undefined };
}

export function describe({ message, source }: Trouble): HTMLElement[] {
  return [
    make('p', message),
    ...(source ? [make('pre', make('b', `${source.file}:${source.line}`), `  ${source.text}`)] : []),
  ];
}
