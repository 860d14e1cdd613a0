/** Each is a folder of templates/, which is laid over templates/common. */
export const TEMPLATES = ['action', 'arena', 'battler'] as const;
export const RENDERERS = ['pixi', 'phaser'] as const;

export interface Choice {
  template: (typeof TEMPLATES)[number];
  renderer: (typeof RENDERERS)[number];
}
