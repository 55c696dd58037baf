// Looks over a page for what a person would call broken. `layout.py` runs it.
(onTelevision) => {
  const SLACK = 2;
  const LEAST_TV_TEXT = 24;
  const LEAST_TV_MAP_LABEL = 18;
  const TV_MARGIN = 0.05;
  const scope = document.querySelector("dialog:modal") ?? document.body;

  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".unseen, [inert]");

  function* writings() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      const element = walker.currentNode.parentElement;
      const text = walker.currentNode.data.trim();
      const box = beforeEllipsis(range.getBoundingClientRect(), element);
      if (text && box.width && isShown(element)) yield { element, text, box };
    }
  }

  /** A range measures all of its text, even the part that an ellipsis stands for. */
  function beforeEllipsis(box, element) {
    if (!element) return box;
    if (getComputedStyle(element).textOverflow !== "ellipsis") {
      return beforeEllipsis(box, element.parentElement);
    }
    const edges = element.getBoundingClientRect();
    const left = Math.max(box.left, edges.left);
    const right = Math.min(box.right, edges.right);
    return new DOMRect(left, box.top, Math.max(0, right - left), box.height);
  }

  /** Whether something cuts this box off, on an axis along which it can't be scrolled into view. */
  function isCutOff(element, box, overflow, from, to) {
    const margin = overflow === "overflowY" ? box.height / 5 : SLACK;
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (/auto|scroll/.test(style[overflow]) || style.textOverflow === "ellipsis") return false;
      const edges = outer.getBoundingClientRect();
      const sticksOut = box[from] < edges[from] - margin || box[to] > edges[to] + margin;
      if (sticksOut && style[overflow] !== "visible") return true;
      if (style.position === "fixed") return false;
    }
    return false;
  }

  /** Whether text in the flow of a card runs out of its side. */
  function spillsOffPaper(element, box) {
    for (let outer = element; outer; outer = outer.parentElement) {
      const { position, overflowX } = getComputedStyle(outer);
      if (outer.matches(".paper") && overflowX === "visible") {
        const { left, right } = outer.getBoundingClientRect();
        return box.left < left - SLACK || box.right > right + SLACK;
      }
      if (/absolute|fixed/.test(position) || overflowX !== "visible") return false;
    }
    return false;
  }

  function isScrolledAway(element, x, y) {
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const isOutside = x < left || x > right || y < top || y > bottom;
      if (isOutside && /auto|scroll/.test(getComputedStyle(outer).overflow)) return true;
    }
    return false;
  }

  function isCovered(control) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    const onTop = document.elementFromPoint(...middle);
    if (!onTop || width <= SLACK || isScrolledAway(control, ...middle)) return false;
    const isItsOwn = [control, ...(control.labels ?? [])].some((each) => each.contains(onTop));
    return !isItsOwn && !onTop.contains(control) && !staysWhileScrolling(onTop);
  }

  function staysWhileScrolling(element) {
    if (!element) return false;
    return getComputedStyle(element).position === "sticky" || staysWhileScrolling(element.parentElement);
  }

  function* televisionFaults({ element, text, box }) {
    const isDrawn = element instanceof SVGElement;
    const { a, b } = isDrawn ? element.getScreenCTM() : { a: 1, b: 0 };
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b);
    const least = isDrawn ? LEAST_TV_MAP_LABEL : LEAST_TV_TEXT;
    if (Math.round(size) < least) yield `only ${Math.round(size)} px: ${text}`;
    const across = Math.min(box.left, innerWidth - box.right) + SLACK;
    const down = Math.min(box.top, innerHeight - box.bottom) + box.height / 5;
    const isNearEdge = across < innerWidth * TV_MARGIN || down < innerHeight * TV_MARGIN;
    if (isNearEdge && !isDrawn) yield `too near the edge: ${text}`;
  }

  const faults = [];
  for (const each of [document.documentElement, ...scope.querySelectorAll("main, .dialog-body")]) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`scrolls sideways: ${each.tagName}`);
  }
  for (const writing of writings()) {
    const { element, text, box } = writing;
    if (onTelevision) faults.push(...televisionFaults(writing));
    if (element instanceof SVGElement) continue;
    if (spillsOffPaper(element, box)) faults.push(`spills off its card: ${text}`);
    const across = isCutOff(element, box, "overflowX", "left", "right");
    if (across || isCutOff(element, box, "overflowY", "top", "bottom")) {
      faults.push(`cut off: ${text}`);
    }
  }
  for (const control of scope.querySelectorAll("button, a, input, select, textarea")) {
    if (isShown(control) && isCovered(control)) {
      faults.push(`covered: ${control.ariaLabel ?? control.textContent}`);
    }
  }
  return [...new Set(faults)];
};
