import { isArchive, isClutterFolder, withoutArchiveEnding } from '../../../files/names';
import type { Entry } from '../entry';
import { type Claim, sharedPrefix } from './download';

/** One student for each folder or archive at the top. */
export function claimFolders(entries: readonly Entry[], areClones: boolean): Claim[] {
  const owned = entries.flatMap((entry) => {
    const [top, ...rest] = entry.path.split('/');
    if (isClutterFolder(top)) return [];
    if (rest.length > 0) {
      return [{ entry, id: top, path: rest.join('/') || (entry.isFatal ? entry.path : '') }];
    }
    return isArchive(top) || entry.refusal ? [{ entry, id: withoutArchiveEnding(top), path: top }] : [];
  });
  // A cloned repository is called <assignment>-<login>, and a gradebook knows the login.
  const ids = [...new Set(owned.map(({ id }) => id))];
  const firstWord = (id: string): string => id.split('-')[0];
  const usual = firstWord(ids.toSorted()[Math.floor(ids.length / 2)] ?? '');
  const clones = new Set(ids.filter((id) => firstWord(id) === usual));
  const shared = clones.size > Math.max(1, ids.length / 2) ? sharedPrefix([...clones], '-') : '';
  return owned.map((claim) => {
    const prefix = clones.has(claim.id) ? shared : '';
    const login = claim.id.slice(prefix.length);
    return { ...claim, name: areClones ? login : claim.id, aliases: prefix ? [login] : undefined };
  });
}
