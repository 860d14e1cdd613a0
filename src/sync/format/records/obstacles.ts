import type { WorldEvent } from '../../../combat/index.js';
import type { Stream } from '../bits/stream.js';
import type { ViewObstacle } from '../map.js';
import type { Scene } from '../scene.js';
import { codeAdded } from '../wire/map.js';
import { SceneRecord } from './record.js';

// The map itself refuses an id that does not fit it.

export class ObstacleAdded extends SceneRecord {
  obstacle!: ViewObstacle;

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.obstacle = codeAdded(stream, this.obstacle);
  }

  override fits(): boolean {
    return true;
  }

  apply(scene: Scene): void {
    scene.map.add(this.obstacle);
  }

  override event(): WorldEvent {
    return { type: 'OBSTACLE_ADDED', time: this.time, obstacleId: this.obstacle.id };
  }
}

export class ObstacleRemoved extends SceneRecord {
  obstacleId = 0;

  code(stream: Stream, scene: Scene): void {
    this.codeTime(stream, scene);
    this.obstacleId = stream.uint(this.obstacleId, 7);
  }

  override fits(): boolean {
    return true;
  }

  apply(scene: Scene): void {
    scene.map.remove(this.obstacleId);
  }

  override event(): WorldEvent {
    return { type: 'OBSTACLE_REMOVED', time: this.time, obstacleId: this.obstacleId };
  }
}
