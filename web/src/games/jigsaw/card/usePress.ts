import { type JigsawOffer, useJigsaw } from "../table";

/** Props for a button that everyone sees, and that only whoever has its offer can press. */
export function usePress() {
  const { take } = useJigsaw();
  return (offer: JigsawOffer | undefined) => ({
    disabled: !offer,
    onClick: () => offer && take(offer),
  });
}
