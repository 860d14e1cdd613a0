import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Compass } from '../combat/index.js';
import { type ClipChoice, compassOf, type Size } from '../sheets/internal.js';

const FORMATS = `
A sheet is an .aseprite or .ase file, Aseprite's JSON, TexturePacker's or
free-tex-packer's JSON, a Phaser multiatlas, Starling XML, or an image with
--grid. A pack is a folder or some files: strips, numbered frames, GIFs, WebPs,
.aseprite files, a libGDX .atlas, Godot's SpriteFrames in a .tres or a .tscn,
or a Liberated Pixel Cup sheet.`;

function rowsOption(): Option {
  const help = "the facing of each row of an animation's image, from the top, such as s,w,e,n";
  return new Option('--rows <facings>', help).argParser((text): string[] => {
    const words = text.split(/[\s,]+/).filter(Boolean);
    const rows = words.map((word) => (/^side$/i.test(word) ? 'side' : parseFacing(word)));
    if (rows.length > 1 && new Set(rows).size === rows.length) return rows;
    throw new InvalidArgumentError('Give each row a facing of its own, such as s,w,e,n.');
  });
}

function characterOption(): Option {
  return new Option('--character <name>', 'of several characters, the one to take');
}

function parseFacing(word: string): Compass {
  const facing = compassOf(word);
  if (facing) return facing;
  throw new InvalidArgumentError(
    `"${word}" is no direction. Use up, down, left, right, or n, ne, e and so on.`,
  );
}

function gridOption(): Option {
  return new Option('--grid <WxH>', 'the cell size of a plain image, such as 32x48').argParser(
    (text): Size => {
      const [, width, height] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.map(Number) ?? [];
      if (!width || !height)
        throw new InvalidArgumentError('Give a width and a height in pixels, such as 32x48.');
      return { width, height };
    },
  );
}

function collect(name: string, earlier: string[] = []): string[] {
  if (name.trim() === '') throw new InvalidArgumentError('Give a name, such as Walls.');
  return [...earlier, name];
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .summary('list what a sprite sheet, a pack or a level holds')
    .description(
      "Lists the frames, clips and slices of a sprite sheet or a pack, or a level's layers, what is solid and why, " +
        'and its markers.',
    )
    .argument('<path>', 'the sheet, the pack or the level to read')
    .addOption(gridOption().conflicts(['level', 'solid']))
    .addOption(rowsOption())
    .addOption(characterOption())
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
  hitframe inspect art/knight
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
  const facing = side === undefined ? undefined : parseFacing(side);
  return [...earlier, { name, facing, source }];
}

export function addImport(program: Command): void {
  program
    .command('import')
    .summary('write a unit definition from a sprite sheet or a pack, or refresh one')
    .description(
      'Writes a unit definition from a sprite sheet or a pack: clips, keyframes and masks, with placeholder stats. ' +
        'If the file exists, it adds the art or refreshes it, and keeps everything that you set by hand.',
    )
    .argument('[paths...]', 'a sheet, a folder or some files; with none, the art that the unit has')
    .requiredOption('-o, --out <unit.json>', 'the unit file to write or refresh', parseOut)
    .addOption(gridOption())
    .addOption(rowsOption())
    .option('--image <file>', "the sheet's image, if the sheet does not name it rightly")
    .option('--clip <clip=source>', 'map a tag or frames to a clip; may be repeated', parseClip)
    .addOption(characterOption())
    .option('--replace', 'forget the art that the unit had, in place of adding to it')
    .addOption(new Option('--facing <side>', 'which way the art looks').choices(['left', 'right']))
    .addHelpText(
      'after',
      `${FORMATS}

--clip takes idle, walk, attack or death, or any other name, which makes an
ability. Add a direction for one facing. The source is a tag, or frames such as
4-9 or 0,2,5-3. The unit remembers these options. A pack becomes one texture,
written beside the unit as NAME.sheet.json and NAME.sheet.png.

Examples:
  hitframe import knight.aseprite --out knight.json
  hitframe import art/knight --out knight.json
  hitframe import Idle.png Attack.png --rows s,w,e,n --out orc.json
  hitframe import hero.json -o units/hero.json --clip attack=kick --clip nova=cast
  hitframe import goblin.png --grid 26x26 -o goblin.json --clip idle=8-9 \\
    --clip attack.right=0-2 --clip attack.up=12-14`,
    )
    .action(async (paths, options) => (await import('./import.js')).importArt(paths, options));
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
