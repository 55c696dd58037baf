import "./PartFields.css";
import type { DraftPart } from "../generated/library";
import { Field } from "../ui/Field";
import { VERBATIM } from "../ui/verbatim";

interface Props {
  label: string;
  part: DraftPart;
  onChange: (part: DraftPart) => void;
}

/** One part of an answer: the city, say, or its country. */
export function PartFields({ label, part: { right, wrong }, onChange }: Props) {
  const [answer = "", ...alsoRight] = right;
  return (
    <fieldset class="stack" aria-label={`${label} and its choices`}>
      <Field label={label}>
        <input
          {...VERBATIM}
          required
          value={answer}
          onInput={(event) => onChange({ right: [event.currentTarget.value, ...alsoRight], wrong })}
        />
      </Field>
      <div class="part-choices">
        <Lines
          label="Also right"
          hint="Optional. One to a line."
          value={alsoRight}
          onChange={(names) => onChange({ right: [answer, ...names], wrong })}
        />
        <Lines
          label="Wrong choices"
          hint="Give some for multiple choice."
          value={wrong}
          onChange={(names) => onChange({ right, wrong: names })}
        />
      </div>
    </fieldset>
  );
}

interface LinesProps {
  label: string;
  hint: string;
  value: string[];
  onChange: (lines: string[]) => void;
}

function Lines({ label, hint, value, onChange }: LinesProps) {
  return (
    <Field label={label} hint={hint}>
      <textarea
        {...VERBATIM}
        rows={3}
        value={value.join("\n")}
        onInput={(event) => onChange(event.currentTarget.value.split("\n"))}
      />
    </Field>
  );
}
