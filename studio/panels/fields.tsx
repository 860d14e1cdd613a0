import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { Editor } from '../model/editor.js';
import type { Gesture } from '../model/gesture.js';

interface Field<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TypedField<Value> extends Omit<Field<Value>, 'onChange'> {
  editor: Editor;
  onChange: (value: Value, gesture: Gesture) => void;
}

interface Typing {
  value: string;
  'aria-invalid': boolean;
  onInput(event: { currentTarget: HTMLInputElement }): void;
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
}

/**
 * Each keystroke edits the unit at once, so no value is ever left waiting in a field while the page moves on.
 * Text that `parse` cannot read, and Escape, put the old value back.
 */
function useTyping<Value>(
  { editor, value, onChange }: TypedField<Value>,
  parse: (input: HTMLInputElement) => Value | undefined,
): Typing {
  const spell = useRef<{ gesture: Gesture; onChange: typeof onChange }>(undefined);
  const [typed, setTyped] = useState<{ text: string; isValid: boolean }>();
  const takeBack = (): void => editor.update(() => spell.current?.gesture.takeBack());
  const finish = (): void => {
    spell.current = undefined;
    setTyped(undefined);
  };
  return {
    value: typed?.text ?? String(value),
    'aria-invalid': typed?.isValid === false,
    onInput({ currentTarget }) {
      // The first keystroke's `onChange` serves for all, since it knows the unit as the gesture does.
      spell.current ??= { gesture: editor.begin(), onChange };
      const parsed = parse(currentTarget);
      setTyped({ text: currentTarget.value, isValid: parsed !== undefined });
      if (parsed === undefined) takeBack();
      else spell.current.onChange(parsed, spell.current.gesture);
    },
    onKeyDown({ key }) {
      if (key === 'Escape') takeBack();
      if (key === 'Escape' || key === 'Enter') finish();
    },
    onBlur: finish,
  };
}

/** It takes a number of `min` or more. `whole` rounds. */
export function NumberField(
  props: TypedField<number> & { min?: number; whole?: boolean; onFocus?: () => void },
): JSX.Element {
  const { label, min = -Infinity, whole, onFocus } = props;
  const typing = useTyping(props, ({ valueAsNumber: number }) =>
    number >= min ? (whole ? Math.round(number) : number) : undefined,
  );
  return (
    <label class="field">
      <span>{label}</span>
      <input type="number" step={whole ? 1 : 'any'} onFocus={onFocus} {...typing} />
    </label>
  );
}

/** Free text, since games register ids of their own. `known` are offered. */
export function NameField(props: TypedField<string> & { known: readonly string[] }): JSX.Element {
  const { label, known } = props;
  const list = useId();
  const typing = useTyping(props, ({ value }) => value.trim() || undefined);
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
