import "./Curtain.css";
import { EyeOff } from "lucide-preact";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { useHideout } from "../table";
import { useDesk } from "../useDesk";

/** On a shared screen, it hangs where the next player's cards will be. */
export function Curtain({ seat }: { seat: number }) {
  const { name = "", face } = useHideout().room.seats[seat] ?? {};
  const { liftCurtain } = useDesk();
  return (
    <section class="ho-curtain" aria-label="Curtain">
      {face && <Face face={face} />}
      <div role="status">
        <h2>Pass to {name}</h2>
        <p>
          <EyeOff /> Everyone else, look away.
        </p>
      </div>
      <Button look="main" next onClick={liftCurtain}>
        I’m {name}
      </Button>
    </section>
  );
}
