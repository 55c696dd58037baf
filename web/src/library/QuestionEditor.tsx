import "./QuestionEditor.css";
import { Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Draft, Question } from "../generated/library";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { type Choices, Select, VERBATIM } from "../ui/fields";
import { GROUP_NAMES, GROUPS } from "../ui/groups";
import { useAttempt } from "../ui/useAttempt";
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
  const { names = [], decoys = [] } = question?.parts[0] ?? {};
  const fact = question?.fact ?? "";
  return { text, right: names, wrong: decoys, lat, lon, group, difficulty, fact };
}

export function QuestionEditor({ question, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(() => draftOf(question));
  const [placedHere, setPlacedHere] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const { attempt, refusal } = useAttempt();
  const set = (change: Partial<Draft>) => setDraft({ ...draft, ...change });
  const [answer = "", ...alsoRight] = draft.right;

  // A position that came with the old answer would be wrong for a new one.
  const setAnswer = (name: string) => {
    const { lat, lon, group } =
      name === question?.parts[0]?.names[0] ? draftOf(question) : UNPLACED;
    set({ right: [name, ...alsoRight], ...(placedHere ? {} : { lat, lon, group }) });
  };
  const place = (change: Partial<Draft>) => {
    setPlacedHere(true);
    set(change);
  };
  // The dialog's own way of closing gives the focus back to whatever opened it.
  const close = () => form.current?.closest("dialog")?.close();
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
          <Field label="Answer">
            <input
              {...VERBATIM}
              required
              value={answer}
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
          </Field>
          <div class="question-pair">
            <Lines
              label="Also right"
              hint="Optional. One to a line."
              value={alsoRight}
              onChange={(names) => set({ right: [answer, ...names] })}
            />
            <Lines
              label="Wrong choices"
              hint="Give some for multiple choice."
              value={draft.wrong}
              onChange={(wrong) => set({ wrong })}
            />
          </div>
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
            name={answer}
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
