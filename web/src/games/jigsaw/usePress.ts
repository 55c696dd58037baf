import { type JigsawOffer, useJigsaw } from "./types";

/** Props for a button that everyone sees, and that only whoever has its offer can press. */
export function usePress() {
  const { act } = useJigsaw();
  return (offer: JigsawOffer | undefined) => ({
    disabled: !offer,
    onClick: () => offer && act(offer.seat, offer.action),
  });
}
