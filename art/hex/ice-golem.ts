import { rough } from '../model/material.js';
import { hurlSpell } from '../rig/actions.js';
import { golem, GOLEM_BUILD, GOLEM_STANCE } from '../rig/golem.js';
import { creature } from './creature.js';

export const iceGolem = creature({
  id: 'ice_golem',
  build: GOLEM_BUILD,
  zoom: 0.82,
  stance: GOLEM_STANCE,
  attack: hurlSpell('ice'),
  dress(scene, body) {
    golem(scene, body, rough('linen'), rough('ice'), 'team');
    return body.grip.origin;
  },
});
