import "./Bank.css";
import { Landmark } from "lucide-preact";
import { counted } from "../../../ui/words";
import { LoosePiece } from "../pieces/Piece";
import { useJigsaw } from "../table";

export function Bank() {
  const { view } = useJigsaw();
  const stock = Object.entries(view.bank);
  const left = stock.reduce((sum, [, count]) => sum + count, 0);
  return (
    <div class="jig-bank paper" data-cut={view.options.cut}>
      <header>
        <h2>
          <Landmark /> World Bank
        </h2>
        <p class="soft">{counted(left, "piece")} left</p>
      </header>
      <ul>
        {stock.map(([piece, count]) => (
          <li key={piece} data-empty={count === 0} title={view.names[piece]}>
            <span data-home={`bank ${piece}`}>
              <LoosePiece piece={piece} small />
            </span>
            <p>
              <b>{view.names[piece]}</b> <span class="soft">×{count}</span>
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}
