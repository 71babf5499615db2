import { hashOf } from '../../files/hash';

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A page is named after its student's id, unless some disk would refuse that name or take it for another. */
export function feedbackPaths(students: readonly { readonly id: string }[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    students.map(({ id }) => {
      const safe = [...id.replace(/[\p{C}\\/:*?"<>|]|^\./gu, '_')].slice(0, 55).join('');
      const isFree = safe === id && !RESERVED_ON_WINDOWS.test(id) && !taken.has(onDisk(id));
      const name = isFree ? id : `${safe.replaceAll('.', '_')}-${hashOf(id).slice(0, 8)}`;
      taken.add(onDisk(name));
      return [id, `feedback/${name}.html`];
    }),
  );
}

/** The same for names that macOS or Windows takes for one. */
function onDisk(name: string): string {
  return name.normalize('NFC').toLowerCase();
}
