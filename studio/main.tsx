// The server's content security policy forbids the code that Pixi would otherwise generate.
import 'pixi.js/unsafe-eval';
import { loadSpriteSheet } from 'hitframe/pixi';
import { render } from 'preact';
import { App } from './app.js';
import { Editor } from './model/editor.js';
import { Project } from './model/project.js';
import { bindShortcuts } from './shortcuts.js';

const redraw = (): void => render(<App editor={editor} />, document.body);
const project = new Project(loadSpriteSheet, redraw);
const editor = new Editor(project, redraw);

bindShortcuts(editor);
addEventListener('beforeunload', (event) => {
  if (project.dirty) event.preventDefault();
});
project.connect();
redraw();
