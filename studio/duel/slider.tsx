import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  onChange: (value: number) => void;
}

/** A slider, and a field for its exact value. */
export function Slider({ label, value, onChange, ...limits }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const take = ({ valueAsNumber }: HTMLInputElement): void => {
    if (!Number.isNaN(valueAsNumber)) onChange(Math.max(limits.min, Math.min(valueAsNumber, limits.max)));
  };
  return (
    <div class="field slider">
      <span aria-hidden>{label}</span>
      <input
        type="range"
        aria-label={label}
        {...limits}
        value={value}
        onInput={({ currentTarget }) => take(currentTarget)}
      />
      <input
        type="number"
        aria-label={`${label}, exactly`}
        {...limits}
        value={typed ?? value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          take(currentTarget);
        }}
        onChange={() => setTyped(undefined)}
        onBlur={() => setTyped(undefined)}
      />
    </div>
  );
}
