import { DARK, flat, matte, metal } from '../model/material.js';
import { staffSwing } from '../rig/actions.js';
import { arms, cape, hood, pauldrons, skirt, torso } from '../rig/outfit.js';
import { skull } from '../rig/weapons.js';
import { creature, MEDIUM } from './creature.js';

const [CLOTH, SHROUD, BONE] = [matte('team'), matte('night'), matte('bone', 1)];

/** A hooded skeleton with a scythe. */
export const necromancer = creature({
  id: 'necromancer',
  build: MEDIUM,
  stance: { lean: 8, offHand: [0.85, -0.35], offAim: 86 },
  attack: staffSwing('violet'),
  dress(scene, body) {
    const { pose } = body;
    const haft = body.offGrip.move(0, 0, 2);
    cape(scene, body, { length: 28, top: 6, bottom: 10, cloth: CLOTH });
    skirt(scene, body, {
      length: 19,
      top: 4.8,
      bottom: 9.4,
      cloth: SHROUD,
      hem: matte('violet'),
      front: CLOTH,
    });
    torso(scene, body, 4.6, 6.2, ([x, y, z]) =>
      x > 0 && Math.abs(z) < 3 && y > 4 && y % 2.6 < 1.3 ? BONE : SHROUD,
    );
    arms(scene, body, { girth: 2.2, upper: SHROUD, lower: SHROUD, end: BONE }, 1.4);
    pauldrons(scene, body, 4.2, CLOTH, matte('bone'));
    skull(scene, body.head, 5.6, pose.eyesShut ? DARK : flat('violet', 4));
    hood(scene, body, 7.4, SHROUD, CLOTH);
    scene.rod(haft.point(0, -19), haft.point(0, 25), 1, 1.1, matte('leather'));
    scene.plate(
      haft.move(0, 23),
      [
        [0, 3],
        [7, 3.4],
        [13, 0],
        [16, -6],
        [10, -1.6],
        [0, -1],
      ],
      1,
      metal('steel', 1),
    );

    return haft.point(0, 23);
  },
});
