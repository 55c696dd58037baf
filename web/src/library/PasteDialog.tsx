import type { Item } from "../generated/library";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { useAttempt } from "../ui/useAttempt";
import { VERBATIM } from "../ui/verbatim";
import { type Shelf, upload } from "./items";

const WORDS = {
  deck: {
    label: "Questions and answers",
    hint: "One to a line, or cells copied from a spreadsheet, or an export from Quizlet or Moodle.",
    example: "Which river flows through Cairo? Nile\nWhat is the capital of Peru? Lima",
    name: "Pasted questions",
  },
  map: {
    label: "Places",
    hint: "One to a line under these headings, or cells copied from a spreadsheet.",
    example: "name, latitude, longitude\nTower of London, 51.508, -0.076",
    name: "Pasted places",
  },
};

interface Props {
  shelf: Shelf;
  onRead: (item: Item) => void;
  onClose: () => void;
}

export function PasteDialog({ shelf, onRead, onClose }: Props) {
  const { label, hint, example, name } = WORDS[shelf];
  const { attempt, busy, refusal } = useAttempt();
  const submit = (event: Event) => {
    event.preventDefault();
    const text = new FormData(event.currentTarget as HTMLFormElement).get("text") ?? "";
    void attempt(() => upload(shelf, new Blob([text]), name).then(onRead));
  };
  return (
    <Dialog title="Paste text" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={label} hint={hint}>
          <textarea {...VERBATIM} name="text" rows={10} placeholder={example} required autofocus />
        </Field>
        {refusal}
        <Button look="main" type="submit">
          {busy ? "Reading it…" : "Read it"}
        </Button>
      </form>
    </Dialog>
  );
}
