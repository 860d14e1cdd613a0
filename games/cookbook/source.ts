/// <reference types="vite/client" />

const SOURCES = import.meta.glob<string>('./recipes/*.ts', { eager: true, query: '?raw', import: 'default' });

/** Enough for the recipes. Each group is named as its class in the style sheet, and the last takes what is left. */
const TOKEN =
  /(?<comment>\/\/.*)|(?<string>'[^']*')|(?<keyword>\b(?:import type|export|from|const|if|for|of|return|as|satisfies|true|false)\b)|(?<number>\b\d[\d.]*)|(?<event>\b[A-Z_]{4,}\b)|(?<call>\w+(?=[(<]))|\w+|[^]/g;

export function sourceOf(name: string): string {
  return SOURCES[`./recipes/${name}.ts`];
}

/** An element for each line, which knows its indent, so that a long one can wrap under itself. */
export function highlight(source: string): HTMLElement[] {
  return source.split(/(?<=\n)/).map((text) => {
    const line = Object.assign(document.createElement('span'), { className: 'line' });
    line.style.setProperty('--hang', `${text.search(/[^ ]/) + 4}ch`);
    line.append(...tokensOf(text));
    return line;
  });
}

function tokensOf(line: string): (Node | string)[] {
  return Array.from(line.matchAll(TOKEN), ({ 0: textContent, groups = {} }) => {
    const className = Object.keys(groups).find((name) => groups[name]);
    return className
      ? Object.assign(document.createElement('span'), { className, textContent })
      : textContent;
  });
}
