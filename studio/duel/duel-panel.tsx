import type { UnitDefinition } from 'hitframe';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { union } from '../model/art.js';
import { listClips, milliseconds } from '../model/clips.js';
import type { Editor } from '../model/editor.js';
import type { Subject } from '../model/subject.js';
import { getAt } from '../model/values.js';
import { Choice } from '../panels/fields.js';
import { Duel, type LaneReport, type Settings } from './duel.js';
import type { Outline } from './setup.js';
import { Slider } from './slider.js';
import { summonedBy } from './summons.js';

const RIVALS = ['alone', 'beside saved', 'beside pinned'] as const;

/** The open attack or ability against a dummy, alone or beside another timing. */
export function DuelPanel({ editor }: { editor: Editor }): JSX.Element {
  const { subject } = editor;
  const { unit, art, draft } = subject;
  const screen = useRef<HTMLDivElement>(null);
  const [settings] = useState<Settings>({ timeScale: 1, overlay: false, sound: false });
  const [attackSpeed, setAttackSpeed] = useState(1);
  const [latency, setLatency] = useState(0);
  const [duel, setDuel] = useState<Duel | Error>();
  const [reports, setReports] = useState<LaneReport[]>([]);
  const [rival, setRival] = useState<(typeof RIVALS)[number]>('beside saved');
  const [pins, setPins] = useState(new Map<Subject, UnitDefinition>());

  useEffect(() => {
    Duel.create(screen.current!, settings, setReports).then(setDuel, setDuel);
  }, []);

  // The slider starts from the unit's own speed, and is never saved.
  const ownSpeed = Number(getAt(unit, ['baseStats', 'attackSpeed'])) || 1;
  useLayoutEffect(() => setAttackSpeed(ownSpeed), [subject, ownSpeed]);

  const other =
    rival === 'alone'
      ? undefined
      : rival === 'beside saved'
        ? draft.saved
        : (pins.get(subject) ?? draft.saved);
  const slot = editor.entry?.slot;
  const abilityId = editor.entry?.ability?.id;
  const summoned = summonedBy(unit);
  const summons = editor.project.subjects
    .filter((each) => summoned.includes(each.unit?.id) && each.isSound)
    .map((each) => ({ unit: each.unit, sheet: each.art?.sheet }));
  useLayoutEffect(() => {
    if (!(duel instanceof Duel)) return;
    duel.show({
      units: other ? [unit, other] : [unit],
      sheet: art?.sheet,
      summons,
      outline: outlineOf(subject, abilityId),
      slot,
      abilityId,
      attackSpeed,
      roundTrip: latency / 1000,
    });
  }, [
    duel,
    unit,
    other,
    art,
    slot,
    abilityId,
    attackSpeed,
    latency,
    summons.length,
    ...summons.flatMap(Object.values),
  ]);

  const toggle = (name: 'overlay' | 'sound'): void => editor.update(() => (settings[name] = !settings[name]));
  const pin = (): void => {
    setPins(new Map(pins).set(subject, unit));
    setRival('beside pinned');
  };
  const names = ['Edited', rival === 'beside pinned' && pins.has(subject) ? 'Pinned' : 'Saved'];
  return (
    <section class="panel duel" aria-label="Duel">
      <h2>
        Duel
        <button class="push quiet" aria-pressed={settings.overlay} onClick={() => toggle('overlay')}>
          Overlay
        </button>
        <button class="quiet" aria-pressed={settings.sound} onClick={() => toggle('sound')}>
          Sound
        </button>
        <button class="quiet" title="Keep this timing, to compare later edits with" onClick={pin}>
          Pin
        </button>
      </h2>
      <Choice label="Compare" options={RIVALS} value={rival} onChange={setRival} />
      <div class="screen">
        <div class="picture" ref={screen} />
        {duel instanceof Error && <p class="empty">The duel could not start: {duel.message}</p>}
        {reports.map((report, index) => (
          <div key={index} class="lane" aria-label={`${names[index]} lane`}>
            <b>{names[index]}</b>
            {'fault' in report ? (
              <p class="empty">{report.fault}</p>
            ) : (
              report.response !== undefined && (
                <span>{milliseconds(report.response)} from order to keyframe</span>
              )
            )}
          </div>
        ))}
      </div>
      <div class="sliders">
        <Slider
          label="Attack speed"
          min={0.1}
          max={5}
          step={0.01}
          value={attackSpeed}
          onChange={setAttackSpeed}
        />
        <Slider label="Latency, ms" min={0} max={600} step={10} value={latency} onChange={setLatency} />
        <Slider
          label="Slow motion"
          min={0}
          max={1}
          step={0.05}
          value={settings.timeScale}
          onChange={(scale) => editor.update(() => (settings.timeScale = scale))}
        />
      </div>
    </section>
  );
}

/** Of the unit as it plays that ability, or its basic attack. */
function outlineOf(subject: Subject, abilityId: string | undefined): Outline | undefined {
  const { portrait: body, unit } = subject;
  const wanted = abilityId === undefined ? 'animations.attack' : `animations.abilities.${abilityId}`;
  const clip = listClips(unit).find(({ key }) => key === wanted)?.clip;
  return body && { body, action: union([body, ...(clip ? subject.pictures(clip.id) : [])])! };
}
