const MIB = 1024 * 1024;

/** For one submission. A project zipped with its `node_modules` has about 15,000 entries in 40 MiB. */
export const LIMITS = {
  entries: 200_000,
  /** All the zips inside it together, as they are before they are unpacked. */
  archiveBytes: 256 * MIB,
  zipsInZips: 3,
  folderDepth: 32,
  sourceFiles: 200,
  testFiles: 50,
  sourceBytes: 256 * 1024,
};

/** For a whole download. */
export const MOST_ENTRIES = 2_000_000;
export const LARGEST_METADATA = 64 * MIB;

/** For each kind of file that is named on the command line, or in a rubric. */
export const LARGEST_FILE = {
  rubric: MIB / 4,
  notes: MIB,
  'test file': MIB / 4,
  'source file': MIB / 4,
  pattern: 8 * MIB,
  gradebook: 32 * MIB,
  'overrides file': 32 * MIB,
  'extensions file': 32 * MIB,
  'times file': 32 * MIB,
  'groups file': 32 * MIB,
  'submission metadata': 32 * MIB,
};

/** In one CSV file, leaving out long runs of blank ones. */
export const MOST_ROWS = 100_000;
