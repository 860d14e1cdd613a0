import { Scene } from '../model/scene.js';
import type { RampName } from '../raster/palette.js';
import type { Canvas, Sheet } from './aseprite.js';

export interface Clip<Pose> {
  frameSeconds: number;
  poses: readonly Pose[];
  /** Cel text by frame: `damage`, `projectile`, `sound:NAME` and so on. */
  marks?: Record<number, string>;
}

export interface FigureDesign<Pose> {
  id: string;
  canvas: Canvas;
  /** Pixels to one unit of the model. */
  zoom: number;
  /** Wears no team colour, so it has one sheet. */
  neutral?: boolean;
  /** The team colour of each of its sheets, by the ending of the sheet's name. Default: blue, and `-red`. */
  liveries?: Record<string, RampName>;
  draw(scene: Scene, pose: Pose, clipId: string): void;
  /** By clip id. */
  clips: Record<string, Clip<Pose>>;
}

export interface Figure {
  id: string;
  /** One for each livery. */
  sheets(folder: string): Sheet[];
}

const TEAMS: Record<string, RampName> = { '': 'blue', '-red': 'red' };

export function figure<Pose>(design: FigureDesign<Pose>): Figure {
  const { id, canvas, zoom, neutral, clips } = design;
  const liveries = Object.entries(design.liveries ?? TEAMS).slice(0, neutral ? 1 : undefined);
  const sheets = (folder: string): Sheet[] => {
    const takes = Object.entries(clips).map(([name, { frameSeconds, poses, marks }]) => {
      const frames = poses.map((pose, index) => {
        const scene = new Scene(zoom);
        design.draw(scene, pose, name);
        const mark = marks?.[index];
        const muzzle = mark?.includes('projectile') ? scene.muzzle : undefined;
        return liveries.map(([, team]) => ({
          cel: scene.film.develop(team),
          mark,
          muzzle,
          lunge: scene.lunge,
        }));
      });
      return { name, frameSeconds, frames };
    });
    return liveries.map(([ending], index) => ({
      path: `${folder}/${id}${ending}`,
      canvas,
      tags: takes.map((take) => ({ ...take, frames: take.frames.map((byTeam) => byTeam[index]) })),
    }));
  };
  return { id, sheets };
}
