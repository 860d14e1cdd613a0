// `npm run art:contact -- FOLDER`: writes a contact sheet of every clip, to judge the art by eye.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { castPicture } from './preview/cast.js';
import { contactSheet } from './preview/contact-sheet.js';
import { drawSheets } from './sheets.js';

const ZOOM = 2;

const [folder, ...extra] = process.argv.slice(2);
if (!folder || folder.startsWith('-') || extra.length > 0) {
  console.error('usage: npm run art:contact -- FOLDER');
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const sheets = drawSheets();
for (const sheet of sheets) {
  writeFileSync(
    join(folder, `${sheet.path.split('/')[1]}-${basename(sheet.path)}.png`),
    contactSheet(sheet).enlarged(ZOOM).toPng(),
  );
}
writeFileSync(join(folder, 'cast.png'), castPicture(sheets).enlarged(ZOOM).toPng());
console.log(`Wrote ${sheets.length} contact sheets and cast.png to ${folder}`);
