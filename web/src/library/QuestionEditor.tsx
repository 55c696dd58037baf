import "./QuestionEditor.css";
import { Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Draft, DraftPart, Question } from "../generated/library";
import { Button } from "../ui/Button";
import { type Choices, Select } from "../ui/choices";
import { closeDialogRound, Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { GROUP_NAMES, GROUPS } from "../ui/groups";
import { useAttempt } from "../ui/useAttempt";
import { PartFields } from "./PartFields";
import { PositionPicker } from "./PositionPicker";

const SPACES: Choices<Draft["group"]> = [
  [null, "Go by the answer"],
  ...GROUPS.map((group): Choices<Draft["group"]>[0] => [group, GROUP_NAMES[group]]),
];
const DIFFICULTIES: Choices<Draft["difficulty"]> = [
  [null, "Not set"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
const UNPLACED = { lat: null, lon: null, group: null };

interface Props {
  question?: Question;
  /** With null, the question is deleted. */
  onSave: (draft: Draft | null) => Promise<void>;
  onClose: () => void;
}

function draftOf(question?: Question): Draft {
  const { text = "", lat = null, lon = null, group = null, difficulty = null } = question ?? {};
  const parts = question?.parts.map(({ names, decoys = [] }) => ({ right: names, wrong: decoys }));
  const [first = { right: [], wrong: [] }, ...later_parts] = parts ?? [];
  const fact = question?.fact ?? "";
  return { text, ...first, later_parts, lat, lon, group, difficulty, fact };
}

export function QuestionEditor({ question, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(question));
  const [placedHere, setPlacedHere] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const { attempt, refusal } = useAttempt();
  const set = (change: Partial<Draft>) => setDraft({ ...draft, ...change });
  const laterParts = draft.later_parts ?? [];
  const labelOf = (index: number) =>
    laterParts.length > 0 ? (question?.parts[index]?.label ?? "") : "Answer";

  // A position that came with the old answer would be wrong for a new one.
  const setFirstPart = (part: DraftPart) => {
    const isAsItWas = part.right[0] === question?.parts[0]?.names[0];
    const { lat, lon, group } = isAsItWas ? draftOf(question) : UNPLACED;
    set(placedHere ? part : { ...part, lat, lon, group });
  };
  const setLaterPart = (changed: number, part: DraftPart) =>
    set({ later_parts: laterParts.with(changed, part) });
  const place = (change: Partial<Draft>) => {
    setPlacedHere(true);
    set(change);
  };
  const close = () => closeDialogRound(form.current);
  const startAnother = () => {
    setDraft(draftOf());
    setPlacedHere(false);
    form.current?.querySelector("textarea")?.focus();
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const another = event.submitter?.getAttribute("name") === "another";
    void attempt(() => onSave(draft).then(another ? startAnother : close));
  };

  return (
    <Dialog wide title={question ? "Edit this question" : "Add a question"} onClose={onClose}>
      <form ref={form} class="question-editor" onSubmit={submit}>
        <div class="stack">
          <Field label="Question">
            <textarea
              required
              autofocus
              dir="auto"
              rows={3}
              value={draft.text}
              onInput={(event) => set({ text: event.currentTarget.value })}
            />
          </Field>
          <PartFields label={labelOf(0)} part={draft} onChange={setFirstPart} />
          {laterParts.map((part, index) => (
            <PartFields
              key={index}
              label={labelOf(index + 1)}
              part={part}
              onChange={(changed) => setLaterPart(index, changed)}
            />
          ))}
          <Field label="Fact" hint="Optional. Shown with the answer.">
            <input value={draft.fact} onInput={(e) => set({ fact: e.currentTarget.value })} />
          </Field>
          <Select
            label="Difficulty"
            choices={DIFFICULTIES}
            value={draft.difficulty}
            onChange={(difficulty) => set({ difficulty })}
          />
        </div>
        <div class="stack">
          <PositionPicker
            lat={draft.lat ?? null}
            lon={draft.lon ?? null}
            name={draft.right[0] ?? ""}
            onChange={(lat, lon) => place({ lat, lon, group: null })}
          />
          <Select
            label="Continent"
            choices={SPACES}
            value={draft.group}
            onChange={(group) => place({ group })}
          />
        </div>
        <footer class="stack">
          {refusal}
          <div class="row">
            <Button look="main" type="submit">
              Save
            </Button>
            {question ? (
              <Button look="plain" onClick={() => attempt(() => onSave(null).then(close))}>
                <Trash2 /> Delete
              </Button>
            ) : (
              <Button type="submit" name="another">
                Save and add another
              </Button>
            )}
          </div>
        </footer>
      </form>
    </Dialog>
  );
}
