/** The same for every way of writing a name: either order, any case, with or without accents. */
export function nameKey(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.sort().join(' ');
}

/** The same for an id as an LMS writes it, and as a spreadsheet leaves it. */
export function idKey(id: string): string {
  return id
    .replace(/^(?:#|'|="(?=.*"$))|"$/g, '')
    .replace(/^0*(\d+)(\.0+)?$/, '$1')
    .normalize('NFC')
    .toLowerCase();
}

/** A name with its words run together, as Canvas writes it in a file's name, in both orders. */
export function joinedNames(name: string): string[] {
  const words = name.split(/[\s,]+/).map((word) =>
    word
      .normalize('NFKD')
      .replace(/[^\p{L}\p{N}]/gu, '')
      .toLowerCase(),
  );
  return [
    words.join(''),
    [...words.slice(-1), ...words.slice(0, -1)].join(''),
    [...words.slice(1), words[0]].join(''),
  ];
}

/** A group's name as Moodle cleans it for a file's name. The order of its words counts: "Group 1-2" is not "Group 2-1". */
export function groupKey(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[&<>"`|':\\/*?]/g, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();
}
