// The verdicts of the last run into a folder, so that work that has not changed need not be run again.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { JudgingSettings } from '../../assignment/assignment';
import { hashOf } from '../../files/hash';
import type { Submission } from '../../files/submission';
import { builtFile, MANIFEST, ownModule } from '../../package';
import type { Judgement } from '../../result';

export const JUDGEMENTS = '.lifegrade/judgements.jsonl';

/** The text of the files is left out, since the submission has it. */
export type StoredJudgement = Omit<Judgement, 'files' | 'replays'> & { readonly files: readonly string[] };

/** Changes with any line of the grader, so that a version that was built from a clone counts too. */
function graderHash(): string {
  const folders = [
    ...['harness', 'spec'].map((name) => dirname(ownModule(`${name}/index`))),
    builtFile('bundles'),
  ];
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.d)\.[jt]s$/.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
  return hashOf(
    JSON.stringify([
      MANIFEST.version,
      MANIFEST.dependencies,
      files.map((file) => hashOf(readFileSync(file))),
    ]),
  );
}

export class StoredJudgements {
  /** Each is kept as its line of the file: a key, a checksum and JSON. As objects they would take several times the memory. */
  private readonly earlier = new Map<string, string>();
  private readonly used = new Map<string, string>();
  private readonly salt: string;

  /** @param out The folder to read from, if any. */
  constructor(settings: JudgingSettings, out?: string) {
    this.salt = hashOf(
      graderHash() + JSON.stringify(settings, (key, value: unknown) => (key === 'path' ? undefined : value)),
    ).slice(0, 32);
    const file = out === undefined ? '' : join(out, JUDGEMENTS);
    for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
      const [key, checksum] = line.split(' ', 2);
      if (checksum === hashOf(line.slice(key.length + checksum?.length + 2)).slice(0, 16)) {
        this.earlier.set(key, line);
      }
    }
  }

  /** Whether the last run had this very grader, and the same settings. */
  get hasSameSettings(): boolean {
    return [...this.earlier.keys()].some((key) => key.startsWith(this.salt));
  }

  keyOf(submission: Submission): string {
    return this.salt + hashOf(JSON.stringify(submission));
  }

  get(key: string): StoredJudgement | undefined {
    const line = this.used.get(key) ?? this.earlier.get(key);
    if (line === undefined) return undefined;
    this.used.set(key, line);
    return JSON.parse(line.slice(line.indexOf('{'))) as StoredJudgement;
  }

  set(key: string, { criteria, mends, notes, fingerprints, files }: Judgement): void {
    const json = JSON.stringify({
      criteria,
      mends,
      notes,
      fingerprints,
      files: files.map(({ name }) => name),
    } satisfies StoredJudgement);
    this.used.set(key, `${key} ${hashOf(json).slice(0, 16)} ${json}`);
  }

  /** The file, with just the judgements that this run has used. */
  *lines(): Generator<string> {
    for (const key of [...this.used.keys()].sort()) yield `${this.used.get(key)}\n`;
  }
}
