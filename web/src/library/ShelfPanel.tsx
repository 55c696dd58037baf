import "./ShelfPanel.css";
import { ClipboardPaste, Download, FileUp, Image, PenLine } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../api";
import compass from "../art/compass.svg?inline";
import mapCover from "../art/covers/hideout.svg";
import deckCover from "../art/covers/whereabouts.svg";
import type { Item } from "../generated/library";
import { go } from "../router";
import { Button } from "../ui/Button";
import { useAttempt } from "../ui/useAttempt";
import { nameFrom, type Shelf, upload } from "./items";
import { PasteDialog } from "./PasteDialog";
import { Spines } from "./Spines";

const WORDS = {
  deck: {
    title: "Questions",
    use: "Whereabouts, Jigsaw",
    drop: "Drop a file of questions here",
    formats: "Excel, CSV, ODS, Kahoot, Moodle, Quizlet, Anki or Open Trivia DB",
    cover: deckCover,
  },
  map: {
    title: "Maps",
    use: "Hideout",
    drop: "Drop a map or a picture here",
    formats: "Google My Maps, GeoJSON, GPX, Excel, CSV, or any picture",
    cover: mapCover,
  },
};

const open = (item: Item) => go(`/library/${item.id}`);

export function ShelfPanel({ shelf, items }: { shelf: Shelf; items: Item[] }) {
  const words = WORDS[shelf];
  const chooser = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);
  const [pasting, setPasting] = useState(false);
  const { attempt, busy, refusal } = useAttempt();

  const read = (file?: File) => {
    setHovering(false);
    if (!file) return;
    const failed = `${file.name} couldn’t be used`;
    void attempt(() => upload(shelf, file, nameFrom(file)).then(open), failed);
  };
  const choose = (accept: string) => {
    if (!chooser.current) return;
    // Emptied, so that choosing the same file again, once mended, still counts as a change.
    Object.assign(chooser.current, { accept, value: "" }).click();
  };
  const write = () =>
    attempt(() => api<Item>("/api/library", { body: { name: "My questions" } }).then(open));

  return (
    <section
      class="paper leaf stack shelf"
      aria-label={words.title}
      onDragOver={() => setHovering(true)}
      onDragLeave={() => setHovering(false)}
      onDrop={(event) => read(event.dataTransfer?.files[0])}
    >
      <header>
        <img src={words.cover} alt="" />
        <div>
          <p class="eyebrow">{words.use}</p>
          <h2>{words.title}</h2>
        </div>
      </header>
      {items.length > 0 && <Spines items={items} />}
      <div class="shelf-drop" data-hovering={hovering}>
        {busy ? <img src={compass} alt="" /> : <FileUp />}
        <strong role="status">{busy ? "Reading it…" : words.drop}</strong>
        <p class="soft">{words.formats}</p>
        <Button look="main" disabled={busy} onClick={() => choose("")}>
          Choose a file
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={(e) => read(e.currentTarget.files?.[0])}
        />
      </div>
      {refusal}
      <div class="row filled">
        <Button onClick={() => setPasting(true)}>
          <ClipboardPaste /> Paste text
        </Button>
        {shelf === "deck" ? (
          <Button onClick={write}>
            <PenLine /> Write them here
          </Button>
        ) : (
          <Button onClick={() => choose("image/*")}>
            <Image /> Use a picture
          </Button>
        )}
        <a
          class="button outline"
          href={`/api/library/templates/${shelf}.csv`}
          download={`${words.title} template.csv`}
        >
          <Download /> Template
        </a>
      </div>
      {pasting && <PasteDialog shelf={shelf} onRead={open} onClose={() => setPasting(false)} />}
    </section>
  );
}
