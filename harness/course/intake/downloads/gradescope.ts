import { parse } from 'yaml';
import { z } from 'zod';
import { LARGEST_METADATA } from '../../../files/limits';
import { decode, withPlainLineEnds } from '../../../files/text';
import { groupBy } from '../../../group';
import { InputError, messageOf } from '../../../input-error';
import type { Entry } from '../entry';
import type { Claim, Identity, Reader } from './download';

const METADATA = 'submission_metadata.yml';
const text = z.string().optional().catch(undefined);
/** It is Ruby's YAML, in which the colon is part of the key. */
const Metadata = z.record(
  z.string(),
  z.object({
    ':submitters': z.array(z.object({ ':name': text, ':sid': text, ':email': text })).catch([]),
    ':created_at': text,
  }),
);

async function readMetadata(entry: Entry): Promise<z.infer<typeof Metadata>> {
  try {
    if (entry.size > LARGEST_METADATA) throw new Error('it is too large');
    // The failsafe schema reads every value as text, so that an id keeps its leading zeros.
    const options = { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1, uniqueKeys: false } as const;
    // Ruby writes "..." after text that ends in a blank line, and then goes on with the same list.
    const yaml = withPlainLineEnds(decode(await entry.read()).text).replace(/^\.\.\.$/gm, '');
    return Metadata.parse(parse(yaml, options));
  } catch (error) {
    const cause =
      error instanceof z.ZodError ? 'it does not list submissions' : messageOf(error).split('\n')[0];
    throw new InputError(
      `Cannot read ${METADATA}, which says whose each folder is: ${cause}. Export the submissions again.`,
    );
  }
}

async function claims(entries: readonly Entry[]): Promise<Claim[]> {
  const file = entries.find(({ path }) => path === METADATA);
  if (!file) return [];
  const owners = new Map<string, Identity[]>();
  const metadata = await readMetadata(file);
  const everyone = Object.values(metadata).flatMap((submission) => submission[':submitters']);
  // A placeholder such as "N/A" is nobody's id.
  const bySid = groupBy(everyone, (each) => [each[':sid']]);
  const isShared = (sid: string, email?: string): boolean =>
    Boolean(bySid.get(sid)?.some((other) => other[':email'] !== email));
  for (const [folder, submission] of Object.entries(metadata)) {
    const submitters = submission[':submitters'].length > 0 ? submission[':submitters'] : [{}];
    const identities = submitters.map(({ ':name': name, ':sid': sid, ':email': email }): Identity => {
      const id = (sid && !isShared(sid, email) && sid) || email || folder;
      return {
        id,
        name: name || id,
        submittedAt: submission[':created_at'],
        aliases: [email || folder, folder],
        group: submitters.length > 1 ? folder : undefined,
      };
    });
    owners.set(folder, identities);
  }
  // Each submitter is claimed once with no file, so that one whose folder is missing is still listed.
  const present = [...owners.values()].flat().map((identity) => ({ ...identity, entry: file, path: '' }));
  return present.concat(
    entries.flatMap((entry) => {
      const [folder, ...rest] = entry.path.split('/');
      return (owners.get(folder) ?? []).map((identity) => ({ ...identity, entry, path: rest.join('/') }));
    }),
  );
}

export const gradescope: Reader = { source: 'gradescope', claims };
