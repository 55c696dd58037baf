import "./Questions.css";
import { Check, Layers, Pencil, Plus, SearchX } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { api } from "../api";
import type { Draft, Edited, Opened, Question, QuestionEdit } from "../generated/library";
import { Button } from "../ui/Button";
import { Empty } from "../ui/Empty";
import { GROUP_NAMES, GroupMark } from "../ui/groups";
import { Search } from "../ui/Search";
import { toast } from "../ui/Toast";
import { plain } from "../ui/words";
import { QuestionEditor } from "./QuestionEditor";

const AT_A_TIME = 50;

interface Props {
  opened: Opened;
  onChange: (opened: Opened) => void;
}

export function Questions({ opened, onChange }: Props) {
  const { item, contents } = opened;
  const { questions } = contents;
  const [editing, setEditing] = useState<number | "new">();
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const searchable = useMemo(
    () =>
      questions.map(({ text, parts }) =>
        plain([text, ...parts.flatMap((part) => part.names)].join(" ")),
      ),
    [questions],
  );
  const wanted = plain(search);
  const found = [...questions.entries()].filter(([index]) => searchable[index]?.includes(wanted));

  const save = async (draft: Draft | null) => {
    const index = typeof editing === "number" ? editing : null;
    const body: QuestionEdit = { revision: item.revision, index, draft };
    const edited = await api<Edited>(`/api/library/${item.id}/questions`, { body });
    const changed = [...questions];
    changed.splice(index ?? changed.length, 1, ...(edited.question ? [edited.question] : []));
    onChange({ item: edited.item, contents: { ...contents, questions: changed } });
    toast(draft ? "Question saved." : "Question deleted.");
  };

  return (
    <>
      <div class="row questions-tools">
        <Button look={questions.length ? "outline" : "main"} onClick={() => setEditing("new")}>
          <Plus /> Add a question
        </Button>
        {questions.length > 0 && (
          <Search label="Find a question" value={search} onChange={setSearch} />
        )}
      </div>
      {found.length === 0 && (
        <Empty picture={questions.length ? <SearchX /> : <Layers />}>
          {questions.length
            ? "No question has those words."
            : "This deck has no questions yet. One is enough to play."}
        </Empty>
      )}
      <ol class="questions">
        {found.slice(0, shown).map(([index, question]) => (
          <Line
            key={index}
            number={index + 1}
            question={question}
            onEdit={() => setEditing(index)}
          />
        ))}
      </ol>
      {found.length > shown && (
        <Button onClick={() => setShown(shown + 4 * AT_A_TIME)}>
          Show more ({(found.length - shown).toLocaleString("en-GB")} to go)
        </Button>
      )}
      {editing !== undefined && (
        <QuestionEditor
          question={editing === "new" ? undefined : questions[editing]}
          onSave={save}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function Line(props: { number: number; question: Question; onEdit: () => void }) {
  const { text, parts, group } = props.question;
  const wrong = parts[0]?.decoys ?? [];
  return (
    <li>
      <button type="button" onClick={props.onEdit}>
        <span class="soft">
          <span class="unseen">Edit question </span>
          {props.number}
        </span>
        <bdi class="questions-text">{text}</bdi>
        <span class="questions-answer">
          <strong>
            <Check /> <bdi>{parts.map((part) => part.names[0]).join(", ")}</bdi>
          </strong>
          {wrong.length > 0 && <bdi class="hint">Not: {wrong.join(" · ")}</bdi>}
        </span>
        <span class="questions-group" data-group={group}>
          {group && <GroupMark group={group} />}
          {group ? GROUP_NAMES[group] : "Any space"}
        </span>
        <Pencil />
      </button>
    </li>
  );
}
