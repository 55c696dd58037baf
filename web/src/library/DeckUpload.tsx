import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Item, Opened } from "../generated/library";
import { Button } from "../ui/Button";
import { Link } from "../ui/Link";
import { useAttempt } from "../ui/useAttempt";
import { nameFrom, openItem, sizeOf, upload } from "./items";
import { Problems } from "./Problems";

/** Reads a file of questions without leaving the lobby, where a class may already be seated. */
export function DeckUpload({ onRead }: { onRead: (item: Item) => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [opened, setOpened] = useState<Opened>();
  const { attempt, busy, refusal } = useAttempt();

  const read = async (file: File) => {
    setOpened(undefined);
    const item = await upload("deck", file, nameFrom(file));
    onRead(item);
    setOpened(await openItem(item.id));
  };
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again, once mended, still counts as a change.
    input.value = "";
    if (file) void attempt(() => read(file), `${file.name} couldn’t be used`);
  };

  return (
    <>
      <div class="row">
        <Button disabled={busy} onClick={() => chooser.current?.click()}>
          <FileUp /> {busy ? "Reading it…" : "Use your own questions"}
        </Button>
        <Link to="/library" class="button plain">
          Your library, and a template
        </Link>
        <input
          ref={chooser}
          type="file"
          aria-label="A file of questions"
          hidden
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      {refusal}
      {opened && (
        <>
          <p role="status" ref={bringIntoView}>
            Read {sizeOf(opened.item)}.
          </p>
          <Problems problems={opened.contents.problems} more={opened.contents.more_problems} />
        </>
      )}
    </>
  );
}

/** The lobby's Start bar may lie over it, and over the problems below it. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
