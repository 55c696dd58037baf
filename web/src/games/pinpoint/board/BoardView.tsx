import "./BoardView.css";
import { t } from "@lingui/core/macro";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Box } from "../../../generated/pinpoint";
import { pixelsPerDegree } from "../../../map/atlas/earth";
import { palette } from "../../../map/atlas/palette";
import { Credit } from "../../../map/Credit";
import type { Focus } from "../../../map/focus";
import { MapView } from "../../../map/MapView";
import type { Overprint } from "../../../map/painting";
import { useSize } from "../../../map/useSize";
import type { Point, Viewport } from "../../../map/viewport";
import { hasMouse } from "../../../ui/media";
import { positionOf } from "./bearings";
import { focusOn } from "./closing";
import { framingOf } from "./framing";
import { printNames } from "./lettering";
import { Marks } from "./Marks";
import { paintLights, useGround } from "./painting";
import type { Scene } from "./scene";
import { type Board, isCrowded, spotAt } from "./spots";
import type { Picking } from "./usePick";

interface Props {
  board: Board;
  scene: Scene;
  picking: Picking;
}

const FINGER_PIXELS = { touch: 16, mouse: 6 };
const LOWEST_WITH_BUTTONS = 160;
const CLOSER = 3;
/** In pixels to a degree. With fewer, a finger covers a thousand kilometres. */
const LEAST_TO_PIN = 2.5;

/** Insets stand in a row of their own, so that they hide nothing. */
export function BoardView(props: Props) {
  const { frame, insets } = props.board;
  return (
    <div class="pp-board">
      <Chart {...props} frame={frame} label={t`The map`} />
      {insets.length > 0 && (
        <div class="pp-insets">
          {insets.map((inset, index) => (
            <Chart
              key={index}
              {...props}
              frame={inset}
              label={t({
                message: `Inset ${{ number: index + 1 }}`,
                comment: "A small map beside the main one.",
              })}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function Chart({ board, scene, picking, frame, label }: Props & { frame: Box; label: string }) {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const framing = useMemo(
    () => framingOf(frame, size, board.backdrop !== null),
    [JSON.stringify(frame), size],
  );
  const paint = useGround(board, scene.isOpenWorld);
  const overprint = useOverprint(board, scene);
  const [closer, setCloser] = useState<{ occasion: string; focus: Focus }>();
  const { occasion } = scene;
  const isMain = frame === board.frame;
  const usual = focusOn(isMain ? scene.closeOn : [], board.spots, framing.bounds, scene.closeness);
  const isCloser = closer?.occasion === occasion && !picking.pick?.isStepped;
  // With the occasion in it, a new question brings the map back from wherever it was dragged.
  const focus = { ...usual, ...(isCloser && closer.focus), occasion };

  const onPick = (at: Point, viewport: Viewport) => {
    const { mode, among, setPick, sendAtOnce } = picking;
    const comeCloser = () => {
      const zoom = Math.min(framing.maxZoom, CLOSER * viewport.zoom);
      setCloser({ occasion, focus: { at, zoom, hold: undefined } });
    };
    if (mode === "anywhere") {
      if (scene.isOpenWorld && pixelsPerDegree(viewport) < LEAST_TO_PIN) comeCloser();
      return setPick({ at });
    }
    const spots = board.spots.filter(({ number }) => among.length === 0 || among.includes(number));
    const pixel = viewport.project(at);
    const hit = spotAt(pixel, viewport, spots);
    const finger = FINGER_PIXELS[hasMouse.peek() ? "mouse" : "touch"];
    const isInDoubt = isCrowded(pixel, viewport, spots, finger);
    if (hit && sendAtOnce && !isInDoubt) return sendAtOnce(hit.number, hit.at);
    setPick(hit ? { at: hit.at, spot: hit.number } : null);
    if (hit && isInDoubt) comeCloser();
  };

  return (
    <div ref={box} class="pp-chart" data-low={size.height < LOWEST_WITH_BUTTONS}>
      <MapView
        {...{ label, paint, overprint, focus }}
        {...framing}
        credit={<Credit of={board.backdrop ?? undefined} />}
        onPick={picking.mode ? onPick : undefined}
        announce={(at) => positionOf(at, board)}
      >
        {(viewport, pointer) => (
          <>
            <Marks {...{ scene, viewport }} spots={board.spots} />
            {pointer && picking.mode && (
              <circle
                class="pp-pointer"
                r="7"
                transform={`translate(${viewport.project(pointer)})`}
              />
            )}
          </>
        )}
      </MapView>
    </div>
  );
}

function useOverprint(board: Board, scene: Scene): Overprint | undefined {
  const colours = palette.value;
  const { lights, tags, showsNames } = scene;
  return useMemo((): Overprint | undefined => {
    if (lights.length === 0) return undefined;
    return async function* (context, viewport, covered) {
      yield* paintLights(context, viewport, board.spots, lights);
      await printNames(context, viewport, covered, { board, scene, colours });
    };
  }, [board, colours, JSON.stringify([lights, tags, showsNames])]);
}
