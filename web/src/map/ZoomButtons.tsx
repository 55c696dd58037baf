import "./ZoomButtons.css";
import { t } from "@lingui/core/macro";
import { Minus, Plus, Shrink } from "lucide-preact";
import { type Camera, ZOOM_STEP } from "./useZoom";
import type { Bounds, Point, Viewport } from "./viewport";

const RETURN_MS = 400;
const MOST_BUTTONS = 3;

interface Props {
  camera: Camera;
  isZoomed: boolean;
  around: Point | null;
}

export function ZoomButtons({ camera, isZoomed, around }: Props) {
  const zoomBy = (factor: number) => () => camera.zoomBy(factor, around);
  return (
    <div class="map-buttons" data-zoomed={isZoomed} data-repeatable>
      {isZoomed && (
        <button
          type="button"
          aria-label={t({ message: "Whole map", comment: "Button: zooms all the way out" })}
          onClick={() => camera.flyTo(null, RETURN_MS)}
        >
          <Shrink />
        </button>
      )}
      <button type="button" aria-label={t`Zoom in`} onClick={zoomBy(ZOOM_STEP)}>
        <Plus />
      </button>
      <button type="button" aria-label={t`Zoom out`} onClick={zoomBy(1 / ZOOM_STEP)}>
        <Minus />
      </button>
    </div>
  );
}

/** What the buttons of this canvas's map hide, in the pixels of a cropped part of its view. */
export function underButtons(canvas: Element, view: Viewport, part: Viewport): Bounds[] {
  const surface = canvas.closest(".map-surface")?.getBoundingClientRect();
  const buttons = canvas.closest(".map")?.querySelector(".map-buttons")?.getBoundingClientRect();
  if (!surface || !buttons) return [];
  const [right, y] = part.project(
    view.invert([buttons.right - surface.left, buttons.top - surface.top]),
  );
  // A view is painted before the flight to it, and so before the third button is there.
  const width = view.zoom > 1 ? MOST_BUTTONS * buttons.height : buttons.width;
  return [{ x: right - width, y, width, height: buttons.height }];
}
