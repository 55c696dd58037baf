import "./PictureField.css";
import { t } from "@lingui/core/macro";
import { ImagePlus, X } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { send, whole } from "../../api";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/Toast";
import { useAttempt } from "../../ui/useAttempt";
import { sendFile } from "../uploads";

interface Props {
  deck: string;
  digest: string | null;
  onChange: (digest: string | null) => void;
  onBusy: (busy: boolean) => void;
}

export function PictureField({ deck, digest, onChange, onBusy }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const { attempt, busy, refusal } = useAttempt();
  const address = `/api/library/${deck}/pictures`;
  const source = useSource(digest && `${address}/${digest}`);
  useEffect(() => onBusy(busy), [onBusy, busy]);

  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again still counts as a change.
    input.value = "";
    if (!file) return;
    const add = async () => onChange((await sendFile<{ picture: string }>(address, file)).picture);
    void attempt(add, t`${{ file: file.name }} couldn’t be used`);
  };
  const adding = digest ? t`Change the picture` : t`Add a picture`;
  return (
    <>
      <div class="row question-picture">
        {source && <img src={source} alt={t`Shown with the question`} />}
        <Button disabled={busy} onClick={() => chooser.current?.click()}>
          <ImagePlus />{" "}
          {busy
            ? t({ message: "Reading it…", comment: "Said while a file is being read" })
            : adding}
        </Button>
        {digest && (
          <Button look="plain" onClick={() => onChange(null)}>
            <X /> {t`No picture`}
          </Button>
        )}
        <input
          ref={chooser}
          type="file"
          accept="image/*"
          aria-label={t`A picture`}
          hidden
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      {refusal}
    </>
  );
}

/** An image can't say whose library it is in, so it is fetched first. */
function useSource(address: string | null): string | undefined {
  const [picture, setPicture] = useState<{ address: string; source: string }>();
  useEffect(() => {
    if (!address) return;
    const source = send(address).then(async (reply) =>
      URL.createObjectURL(await whole(reply.blob())),
    );
    source.then((made) => setPicture({ address, source: made }), explain);
    return () => void source.then(URL.revokeObjectURL, () => {});
  }, [address]);
  return picture?.address === address ? picture.source : undefined;
}
