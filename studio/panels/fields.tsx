import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Typing {
  value: string;
  onInput: (event: Event) => void;
  onChange: (event: Event) => void;
}

/** Holds what is being typed until it is committed, so that a redraw does not wipe it. */
function useTyped(shown: string, commit: (input: HTMLInputElement) => void): Typing {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed ?? shown,
    onInput: (event: Event) => setTyped((event.currentTarget as HTMLInputElement).value),
    onChange: (event: Event) => {
      commit(event.currentTarget as HTMLInputElement);
      setTyped(undefined);
    },
  };
}

/** What is not a number, or is below `min`, is put back. `whole` rounds. */
export function NumberField(props: Field<number> & { min?: number; whole?: boolean }): JSX.Element {
  const { label, value, min = -Infinity, whole } = props;
  const typing = useTyped(String(value), ({ valueAsNumber }) => {
    if (valueAsNumber >= min) props.onChange(whole ? Math.round(valueAsNumber) : valueAsNumber);
  });
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" step={whole ? 1 : 'any'} {...typing} />
    </label>
  );
}

/** Free text, since games register ids of their own. `known` are offered. */
export function NameField({
  label,
  value,
  known,
  onChange,
}: Field<string> & { known: readonly string[] }): JSX.Element {
  const list = useId();
  const typing = useTyped(value, (input) => onChange(input.value.trim()));
  return (
    <label class="field wide">
      <span>{label}</span>
      <input type="text" list={list} spellcheck={false} {...typing} />
      <datalist id={list}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}

export function CheckField({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

export function Choice<Value extends string>(
  props: Field<Value> & { options: readonly Value[] },
): JSX.Element {
  return (
    <div class="choice wide" role="group" aria-label={props.label}>
      {props.options.map((option) => (
        <button
          key={option}
          aria-pressed={option === props.value}
          onClick={() => option !== props.value && props.onChange(option)}
        >
          {option}
        </button>
      ))}
    </div>
  );
}
