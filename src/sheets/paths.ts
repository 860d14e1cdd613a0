// Paths here are file paths of any system, or URLs. Sheets name images with either kind of slash.

export function baseName(path: string): string {
  return path.slice(folderOf(path).length);
}

/** With its closing slash, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

export function withoutExtension(name: string): string {
  return name.replace(/\.[^./\\]*$/, '');
}

export function isAbsolute(path: string): boolean {
  return /^([/\\]|[a-z][a-z\d+.-]*:)/i.test(path);
}

export function joinPath(folder: string, path: string): string {
  if (isAbsolute(path)) return path;
  const relative = path.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  return folder === '' || /[/\\]$/.test(folder) ? folder + relative : `${folder}/${relative}`;
}

/** The folder above one that has its closing slash. The root of a disk is its own. */
export function parentOf(folder: string): string {
  const name = baseName(folder.slice(0, -1));
  if (folder === '' || name === '.' || name === '..') return `${folder}../`;
  return folderOf(folder.slice(0, -1)) || (isAbsolute(folder) ? folder : '');
}
