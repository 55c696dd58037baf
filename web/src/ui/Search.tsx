import { VERBATIM } from "./verbatim";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (typed: string) => void;
}

/** Narrows a list as it is typed into. Enter does nothing, even inside a form. */
export function Search({ label, placeholder = label, value, onChange }: Props) {
  return (
    <input
      {...VERBATIM}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
}
