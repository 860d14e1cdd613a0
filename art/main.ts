// `npm run art`: draws all the art afresh, over the committed files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { exportSheet } from './sheet/aseprite.js';
import { drawSheets } from './sheets.js';

function write(path: string, content: string | Uint8Array): void {
  const file = new URL(`../${path}`, import.meta.url);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, content);
}

for (const sheet of drawSheets()) {
  const { json, image } = exportSheet(sheet);
  write(`${sheet.path}.json`, json);
  write(`${sheet.path}.png`, image.toPng());
}
