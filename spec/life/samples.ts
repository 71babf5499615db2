import { type Board, fromPicture, placed } from './board';
import { type Game, isConway } from './game';

export interface Sample {
  readonly name: string;
  readonly board: Board;
  /** What should happen, under Conway's rule. */
  readonly story: string;
  /** How many generations of it are graded. */
  readonly generations: number;
}

/** @param rle The pattern as an RLE file has it: `b` is a dead cell, `o` a live one, and `$` ends a row. */
function sample(name: string, generations: number, story: string, rle: string): Sample {
  const [, cols, rows, runs] = /^ *x = (\d+), y = (\d+).*([^!]*)/m.exec(rle) as string[];
  const marks = runs
    .replace(/\s/g, '')
    .replace(/(\d+)(.)/g, (_, count, mark: string) => mark.repeat(Number(count)));
  const board = fromPicture(marks.replaceAll('o', 'O').split('$'));
  return { name, generations, story, board: placed(board, { rows: Number(rows), cols: Number(cols) }) };
}

/** The five boards of both handouts. The comment lines of each give its credit. */
export const SAMPLES: readonly Sample[] = [
  sample(
    'Dies in 8',
    8,
    'Uses every rule, and is empty from generation 8.',
    `#N Dies in 8
     #C Twenty cells that leave the board empty at generation 8.
     #C Found for this project by computer search.
     x = 9, y = 6, rule = B3/S23
     $3b4o$3bob3o$3b5o$3bob3o$3b2obo!`,
  ),
  sample(
    'Glider gun',
    4,
    'Fires a glider toward the top right every 30 generations.',
    `#N Gosper glider gun
     #C Discovered by Bill Gosper in November 1970.
     #C Flipped to send a glider toward the top right every 30 generations.
     x = 38, y = 26, rule = B3/S23
     16$13b2o$12bo3bo$11bo5bo7bo$b2o8bo3bob2o4bobo$b2o8bo5bo3b2o$12bo3bo4b
     2o12b2o$13b2o6b2o12b2o$23bobo$25bo!`,
  ),
  sample(
    'Eight gliders',
    4,
    'The gliders collide, and have become a glider gun by generation 47.',
    `#N Eight gliders make a gun
     #C Eight gliders crash and leave a working Gosper gun by generation 47.
     #C Gun: Bill Gosper, 1970. Glider: Richard Guy. The collision is the one
     #C published on LifeWiki, started 16 generations earlier.
     x = 57, y = 28, rule = B3/S23
     $25bo$25bobo16bo$25b2o17bobo$bobo10bo29b2o$2b2o11b2o$2bo11b2o11$11b2o
     28b2o$12b2o27bobo9b3o$11bo29bo11bo$28bo25bo$28b2o$27bobo!`,
  ),
  sample(
    'Harvester',
    8,
    'Crawls up the diagonal, and has left six blocks behind by generation 26.',
    `#N Harvester
     #C Discovered by David Poyner. The line is lengthened here.
     #C Eats its way up the diagonal, dropping a block every 4 generations.
     x = 28, y = 25, rule = B3/S23
     $25b2o$24bobo$23bo$22bo$21bo$20bo$19bo$18bo$17bo$16bo$15bo$14bo$13bo$
     12bo$11bo$10bo$9bo$8bo$7bo$6bo$b5o$b4o$bob2o!`,
  ),
  sample(
    'R-pentomino',
    4,
    'Five cells burst into chaos, which settles at generation 286.',
    `#N R-pentomino
     #C First studied by John Conway and his Cambridge colleagues.
     #C Settles at generation 286 on this board; 1103 needs a far larger one.
     x = 40, y = 40, rule = B3/S23
     19$18b2o$17b2o$18bo!`,
  ),
];

/** A name such as "Dies in 8" is true of Conway's game alone. */
export function nameOf(sample: Sample, game: Game): string {
  return isConway(game) ? sample.name : `Sample ${SAMPLES.findIndex(({ name }) => name === sample.name) + 1}`;
}
