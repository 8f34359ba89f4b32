import { useId } from "preact/hooks";

/**
 * One of a few options, side by side.
 * @template {string} Value
 * @param {{ legend: string, titled?: boolean, value: Value, options: [Value, string][], onPick: (value: Value) => void }} props
 */
export function Choices({ legend, titled = false, value, options, onPick }) {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={legend}>
      {titled && <span>{legend}</span>}
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onPick(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
