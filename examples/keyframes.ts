// Only keyframes: one clip times the hit on a server and the picture on a client.
// Run it with `npx tsx examples/keyframes.ts`.
import { type AnimationData, AnimationScheduler, getAttackAnimationSpeed, SpriteAnimator } from 'hitframe';

const swing: AnimationData = {
  id: 'swing',
  totalFrames: 6,
  baseFrameDuration: 0.1,
  loop: false,
  keyframes: [
    { frame: 1, trigger: { type: 'sound', soundId: 'whoosh' } },
    { frame: 3, trigger: { type: 'damage' } },
  ],
};
const speed = getAttackAnimationSpeed(1.5, 0.6);

// The server ticks 8 times a second, and still learns the hit's exact time.
const scheduler = new AnimationScheduler<string, { target: string }>();
scheduler.startAnimation('knight', swing, speed, { target: 'ogre' }, 0);
for (let tick = 1; scheduler.isAnimating('knight'); tick++) {
  scheduler.update(tick / 8, ({ entityId, trigger, triggerTime, context }) => {
    if (trigger.type === 'damage')
      console.log(`${entityId} hits ${context.target} at ${triggerTime.toFixed(3)} s`);
  });
}

// The client stalls for half a second in mid-swing, and still shows frame 3.
const animator = new SpriteAnimator(
  { swing },
  { onKeyframe: ({ frame, trigger }) => console.log(`  ${trigger.type} on frame ${frame}`) },
);
animator.playAnimation('swing', { speed });
for (const deltaSeconds of [0.016, 0.06, 0.5, 0.016]) {
  animator.update(deltaSeconds);
  console.log(`draw frame ${animator.currentFrame}`);
}
