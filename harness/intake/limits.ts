const MIB = 1024 * 1024;

/** For one submission. A project zipped with its `node_modules` has about 15,000 entries in 40 MiB. */
export const LIMITS = {
  entries: 200_000,
  /** All the zips inside it together, as they are before they are unpacked. */
  archiveBytes: 256 * MIB,
  zipsInZips: 3,
  folderDepth: 32,
  sourceFiles: 200,
  sourceBytes: 256 * 1024,
};

/** For a whole download. */
export const MOST_ENTRIES = 2_000_000;
export const LARGEST_METADATA = 64 * MIB;
