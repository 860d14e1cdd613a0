// `npm run art`: draws all the art afresh, over the committed files.
import { mkdirSync, writeFileSync } from 'node:fs';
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
for (const [path, content] of siegeTilesets(sheets))
  write(path, typeof content === 'string' ? content : content.toPng());
write('docs/images/cast.png', castPicture(sheets).enlarged(2).toPng());
write('src/stage/effects/atlases.generated.ts', atlasModule());
write('src/stage/sound/recipes.generated.ts', soundModule());
