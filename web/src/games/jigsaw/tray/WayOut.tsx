import { Hand, Undo2 } from "lucide-preact";
import { ofType } from "../../../room/table";
import { Button } from "../../../ui/Button";
import { useJigsaw } from "../table";

/** Declines, or goes back, where the rules allow either. */
export function WayOut() {
  const { offers, take } = useJigsaw();
  const [offer] = [...ofType(offers, "pass"), ...ofType(offers, "change-mind")];
  if (!offer) return null;
  return (
    <Button look={offer.action.type === "pass" ? "plain" : "outline"} onClick={() => take(offer)}>
      {offer.action.type === "pass" ? <Hand /> : <Undo2 />} {offer.label}
    </Button>
  );
}
