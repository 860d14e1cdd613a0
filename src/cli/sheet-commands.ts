import { type Command, InvalidArgumentError, Option } from 'commander';
import { type ClipChoice, compassOf, type Size } from '../sheets/internal.js';

const FORMATS = `
A sheet is an .aseprite or .ase file, Aseprite's JSON, TexturePacker's or
free-tex-packer's JSON, a Phaser multiatlas, Starling XML, or a plain PNG with
--grid. Its content tells which.`;

function gridOption(): Option {
  return new Option('--grid <WxH>', 'the cell size of a plain PNG, such as 32x48').argParser((text): Size => {
    const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.map(Number) ?? [];
    if (!width || !height)
      throw new InvalidArgumentError('Give a width and a height in pixels, such as 32x48.');
    return { width, height };
  });
}

function collect(name: string, earlier: string[] = []): string[] {
  if (name.trim() === '') throw new InvalidArgumentError('Give a name, such as Walls.');
  return [...earlier, name];
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .summary('list what a sprite sheet or a level holds')
    .description(
      "Lists a sprite sheet's frames, clips and slices, or a level's layers, what is solid and why, " +
        'and its markers. It needs no image.',
    )
    .argument('<file>', 'the sheet or the level to read')
    .addOption(gridOption().conflicts(['level', 'solid']))
    .option('--level <name>', 'the level of an LDtk project; the default is the first')
    .option(
      '--solid <name>',
      'a layer, object or value that is solid, in place of the guess; may be repeated',
      collect,
    )
    .option(
      '--json',
      'print { frames, clips: { name: { frames, durationsMs } }, slices } for a sheet, ' +
        'or { bounds, layers, solids, obstacles, markers, notes, ... } for a level',
    )
    .addHelpText(
      'after',
      `${FORMATS} A level is a Tiled map or an LDtk project.

Examples:
  hitframe inspect knight.aseprite
  hitframe inspect goblin.png --grid 26x26 --json
  hitframe inspect dungeon.tmx --solid Rocks --solid Trees
  hitframe inspect world.ldtk --level Cellar`,
    )
    .action(async (file, options) => (await import('./inspect.js')).inspect(file, options));
}

function parseOut(path: string): string {
  if (/\.jsonc?$/i.test(path)) return path;
  throw new InvalidArgumentError('A unit is written as JSON, so give a name that ends in .json.');
}

function parseClip(text: string, earlier: ClipChoice[] = []): ClipChoice[] {
  const [, name, side, source] = /^([^=.]+)(?:\.([^=]+))?=(.+)$/.exec(text) ?? [];
  if (!source)
    throw new InvalidArgumentError('Write it as CLIP=TAG or CLIP=FRAMES, such as attack=Swing or walk=4-9.');
  const facing = side === undefined ? undefined : compassOf(side);
  if (side !== undefined && !facing) {
    throw new InvalidArgumentError(
      `"${side}" is no direction. Use up, down, left, right, or n, ne, e and so on.`,
    );
  }
  return [...earlier, { name, facing, source }];
}

export function addImport(program: Command): void {
  program
    .command('import')
    .summary('write a unit definition from a sprite sheet, or refresh one')
    .description(
      'Writes a unit definition from a sprite sheet: clips, keyframes and masks, with placeholder stats. ' +
        'If the file exists, it refreshes frames and timing, and keeps everything that you set by hand.',
    )
    .argument('<sheet>', 'the sheet to read')
    .requiredOption('-o, --out <unit.json>', 'the unit file to write or refresh', parseOut)
    .addOption(gridOption())
    .option('--image <file>', "the sheet's image, if the sheet does not name it rightly")
    .option('--clip <clip=source>', 'map a tag or frames to a clip; may be repeated', parseClip)
    .option('--character <name>', 'in a sheet of several characters, the start of the tags to take')
    .addOption(new Option('--facing <side>', 'which way the art looks').choices(['left', 'right']))
    .addHelpText(
      'after',
      `${FORMATS}

--clip takes idle, walk, attack or death, or any other name, which makes an
ability. Add a direction for one facing. The source is a tag, or frames such as
4-9 or 0,2,5-3. The unit file remembers these options.

Examples:
  hitframe import knight.aseprite --out knight.json
  hitframe import hero.json -o units/hero.json --clip attack=kick --clip nova=cast
  hitframe import goblin.png --grid 26x26 -o goblin.json --clip idle=8-9 \\
    --clip attack.right=0-2 --clip attack.up=12-14`,
    )
    .action(async (sheet, options) => (await import('./import.js')).importSheet(sheet, options));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .summary('check unit definitions, and each against its sheet')
    .description(
      'Checks unit definitions, and each against its sprite sheet, and prints their frame data. ' +
        'The exit status is 1 if there is an error.',
    )
    .argument('<units...>', '.json files, or .ts and .js modules, which are run to get their exports')
    .option('--known <file>', 'JSON with the game\'s own ids: { "sounds": [], "vfx": [], "projectiles": [] }')
    .option('--json', 'print { ok, units: [{ file, exportPath, id, findings, frameData }] }')
    .addHelpText(
      'after',
      `
Examples:
  hitframe check knight.json
  hitframe check units/*.ts --known ids.json`,
    )
    .action(async (files, options) => (await import('./check.js')).check(files, options));
}
