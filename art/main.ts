// `npm run art`: draws all the art afresh, over the committed files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { cryptTileset } from './barrow/crypt/tileset.js';
import { BARROW } from './barrow/index.js';
import { barrowSounds } from './barrow/sounds.js';
import { atlasModule } from './effects/generate.js';
import { castPicture } from './preview/cast.js';
import { exportSheet } from './sheet/aseprite.js';
import { drawSheets } from './sheets.js';
import { soundModule } from './sound/generate.js';
import { siegeTilesets } from './terrain/tileset.js';

function write(path: string, content: string | Uint8Array): void {
  const file = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, content);
}

const sheets = drawSheets();
for (const sheet of sheets) {
  const { json, image } = exportSheet(sheet);
  write(`${sheet.path}.json`, json);
  write(`${sheet.path}.png`, image.toPng());
}
for (const [path, content] of [...siegeTilesets(sheets), ...cryptTileset(BARROW)])
  write(path, typeof content === 'string' ? content : content.toPng());
for (const [path, wav] of barrowSounds(BARROW)) write(path, wav);
write('docs/images/cast.png', castPicture(sheets).enlarged(2).toPng());
write('src/stage/effects/atlases.generated.ts', atlasModule());
write('src/stage/sound/recipes.generated.ts', soundModule());
