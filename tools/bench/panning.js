/**
 * Makes one gesture on the map. Gives the times between the frames in which the map moved, and the
 * longest freeze as it settles afterwards.
 */
async (gesture) => {
  const SECONDS = 0.7;
  const SETTLING_MS = 1500;
  const ZOOM = 4;
  const WHEEL_PIXELS = 1000;
  /** From the centre to each finger, as a share of the map's width. */
  const WIDEST_PINCH = 0.4;
  const LEAST_MOVES = 4;

  const input = chrome.gpuBenchmarking;
  const byTouch = navigator.maxTouchPoints > 0;
  const source = byTouch ? input.TOUCH_INPUT : input.MOUSE_INPUT;
  const surface = document.querySelector(".map-surface");
  const box = surface.getBoundingClientRect();
  const at = (across, down) => [box.x + across * box.width, box.y + down * box.height];
  const centre = at(0.5, 0.4);

  const wheel = (pixels, done) =>
    input.smoothScrollByXY(0, pixels, done, ...centre, source, WHEEL_PIXELS / SECONDS);
  const pinch = (from, to, done) => {
    const steps = Math.round(SECONDS * 60);
    const finger = (side, id) => {
      const step = (name, share) => {
        const spread = WIDEST_PINCH * from * (to / from) ** share;
        return { name, x: centre[0] + side * spread * box.width, y: centre[1] };
      };
      const moves = Array.from({ length: steps }, (_, n) => step("pointerMove", (n + 1) / steps));
      const actions = [step("pointerDown", 0), ...moves, { name: "pointerUp" }];
      return { source: "touch", id, actions };
    };
    input.pointerActionSequence([-1, 1].map(finger), done);
  };
  const drag = (from, to, done) => {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    input.smoothDrag(...from, ...to, done, source, length / SECONDS);
  };
  const perform = {
    "zoom in": (done) => (byTouch ? pinch(1 / ZOOM, 1, done) : wheel(-WHEEL_PIXELS, done)),
    "pan out": (done) => drag(at(0.2, 0.2), at(0.8, 0.7), done),
    "pan back": (done) => drag(at(0.8, 0.7), at(0.2, 0.2), done),
    "zoom out": (done) => (byTouch ? pinch(1, 1 / ZOOM, done) : wheel(WHEEL_PIXELS, done)),
  }[gesture];

  const ground = surface.querySelector("canvas");
  const frames = [];
  let end = Infinity;
  perform(() => {
    end = performance.now();
  });
  while (performance.now() < end + SETTLING_MS) {
    const time = await new Promise(requestAnimationFrame);
    frames.push({ time, placing: ground.style.transform });
  }

  const gaps = (some) => some.slice(1).map(({ time }, index) => time - some[index].time);
  const moves = frames.slice(1).filter(({ placing }, index) => placing !== frames[index].placing);
  if (moves.length < LEAST_MOVES) throw new Error(`The map did not follow "${gesture}".`);
  const settling = frames.slice(frames.indexOf(moves.at(-1)));
  return { frames: gaps(moves), freeze: Math.max(...gaps(settling)) };
};
