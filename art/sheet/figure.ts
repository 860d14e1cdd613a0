import { Scene } from '../model/scene.js';
import type { Team } from '../raster/palette.js';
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
  draw(scene: Scene, pose: Pose): void;
  /** By clip id. */
  clips: Record<string, Clip<Pose>>;
}

export interface Figure {
  id: string;
  /** Blue first, then red if it wears a team's colour. */
  sheets(folder: string): Sheet[];
}

export function figure<Pose>(design: FigureDesign<Pose>): Figure {
  const { id, canvas, zoom, neutral, clips } = design;
  const teams: Team[] = neutral ? ['blue'] : ['blue', 'red'];
  const sheets = (folder: string): Sheet[] => {
    const takes = Object.entries(clips).map(([name, { frameSeconds, poses, marks }]) => {
      const frames = poses.map((pose, index) => {
        const scene = new Scene(zoom);
        design.draw(scene, pose);
        const mark = marks?.[index];
        const muzzle = mark?.includes('projectile') ? scene.muzzle : undefined;
        return teams.map((team) => ({ cel: scene.film.develop(team), mark, muzzle }));
      });
      return { name, frameSeconds, frames };
    });
    return teams.map((team, index) => ({
      path: `${folder}/${id}${team === 'red' ? '-red' : ''}`,
      canvas,
      tags: takes.map((take) => ({ ...take, frames: take.frames.map((byTeam) => byTeam[index]) })),
    }));
  };
  return { id, sheets };
}
