import "./Invite.css";
import { t } from "@lingui/core/macro";
import { Tv } from "lucide-preact";
import { useState } from "preact/hooks";
import { Select } from "../../ui/choices";
import { rich } from "../../ui/rich";
import { useTable } from "../table";
import { asTyped, joinPage, useAddresses } from "./useAddresses";

export function Invite() {
  const { room, mode } = useTable();
  const addresses = useAddresses();
  const [chosen, setChosen] = useState<string>();
  const address = chosen ?? addresses?.[0];
  const link = `${address}/room/${room.code}`;
  const joinLink = address && <a href={link}>{joinPage(address)}</a>;
  const hostOption = <code>--host</code>;
  return (
    <div class="invite">
      {address && mode === "tv" && <h2>{t`Scan to join`}</h2>}
      {address && (
        <>
          <img src={`/api/qr?link=${encodeURIComponent(link)}`} alt={t`QR code for ${link}`} />
          <p class="soft">
            {rich(
              (slot) =>
                t`On the same Wi-Fi, scan this or type the code at ${{ address: slot(joinLink) }}`,
            )}
          </p>
        </>
      )}
      <p class="invite-code">
        <span class="unseen">{t`Room code`} </span>
        {room.code}
      </p>
      {addresses?.length === 0 && (
        <p class="soft">
          {rich(
            (slot) =>
              t`Phones can’t reach this computer. Connect it to a network, and start mapnight without ${{ option: slot(hostOption) }}.`,
          )}
        </p>
      )}
      {addresses && addresses.length > 1 && (
        <Select
          label={t({ message: "No luck? Try", comment: "Before a list of other addresses" })}
          choices={addresses.map((each) => [each, asTyped(each)])}
          value={address}
          onChange={setChosen}
        />
      )}
      {mode !== "tv" && (
        <a class="button outline" href={`/room/${room.code}/tv`} target="_blank" rel="noopener">
          <Tv /> {t`Open a TV view`}
        </a>
      )}
    </div>
  );
}
