/** Runs in the page. Names each text that is cut off, breaks in mid-word, spills out of its box or overlaps, and all sideways scrolling. */
export function layoutFaults() {
  const SLACK = 1.5;
  const { clientWidth, clientHeight } = document.documentElement;
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const faults = new Set();

  const style = (element) => getComputedStyle(element);
  const isLayer = (element) => element === root || style(element).position === "fixed" || element.matches(":popover-open");
  /** From the element up to the page, dialog or notice that it is part of. */
  const lineage = (element) => (isLayer(element) ? [element] : [element, ...lineage(element.parentElement)]);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every((outer) => style(outer).clipPath !== "inset(50%)");
  const isPainted = (element) =>
    element !== document.body && (style(element).backgroundColor !== "rgba(0, 0, 0, 0)" || style(element).borderLeftWidth !== "0px");
  /** Such as `.tools span`. */
  function name(element) {
    const part = element.closest("[class]:not(.button, .icon, svg *)");
    return [part && `.${part.classList[0]}`, element.localName].join(" ").trim();
  }
  const leavesX = (box, frame) => box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const leavesY = (box, frame) => box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  /** Each line's letters. A font's own box is taller, and those of two lines may overlap harmlessly. */
  function lines(text) {
    const range = new Range();
    range.selectNodeContents(text);
    const size = parseFloat(style(text.parentElement).fontSize);
    return [...range.getClientRects()].map(({ left, right, top, height }) => {
      const half = Math.min(size, height) * 0.4;
      return { left, right, top: top + height / 2 - half, bottom: top + height / 2 + half };
    });
  }

  /** Chinese and Japanese break anywhere. A word that the screen has no room for has to. */
  function breaksWord(text) {
    const words = text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}]{2,}|\d[\d:.,]*\d/gu);
    return [...words].find(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      return pieces.length > 1 && pieces.at(-1).top > pieces[0].top + SLACK && pieces.reduce((sum, { width }) => sum + width, 0) < clientWidth * 0.7;
    })?.[0];
  }

  /** Checks a box against all that holds it, and gives the part that is in view. */
  function inView(element, box) {
    let canScrollTo = false;
    for (const outer of lineage(element)) {
      const [frame, { overflowX, overflowY }] = [outer.getBoundingClientRect(), style(outer)];
      const scrolls = /auto|scroll/.test(overflowY);
      const [outX, outY] = [leavesX(box, frame), !canScrollTo && !scrolls && leavesY(box, frame)];
      const isCut = (outX && overflowX !== "visible") || (outY && overflowY !== "visible");
      if (isCut) faults.add(`cut off: ${name(element)}`);
      else if ((outX || outY) && isPainted(outer)) faults.add(`spills out of ${name(outer)}: ${name(element)}`);
      if (isCut || scrolls) box = common(box, frame);
      canScrollTo ||= scrolls;
    }
    const screen = { left: 0, right: clientWidth, top: -scrollY, bottom: lineage(element).at(-1) === document.body ? Infinity : clientHeight };
    if (leavesX(box, screen) || (!canScrollTo && leavesY(box, screen))) faults.add(`off the screen: ${name(element)}`);
    return box;
  }

  /** A field draws its own text, so the text is measured apart. */
  function fits(field) {
    const { font, paddingLeft, paddingRight } = style(field);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    const [text, arrow] = field.selectedOptions ? [field.selectedOptions[0]?.text ?? "", 16] : [field.value || field.placeholder, 0];
    return pen.measureText(text).width <= field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow + SLACK;
  }

  const [texts, controls] = [[], []];
  for (const element of root.querySelectorAll(":not([role=grid] *)")) {
    const own = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    // Sheets are meant to lie over the cards, and a palette's radio buttons over their digits.
    const isControl = element.matches("button:not(.card), select, input:not([type=radio]), .icon");
    if ((own.length === 0 && !isControl) || !isShown(element)) continue;
    // A bar that sticks to an edge is meant to have the rest scroll under it.
    const layer = lineage(element).find((outer) => style(outer).position === "sticky" && isPainted(outer)) ?? lineage(element).at(-1);
    for (const line of own.flatMap(lines)) texts.push({ element, layer, box: inView(element, line) });
    for (const word of own.map(breaksWord).filter(Boolean)) faults.add(`breaks "${word}": ${name(element)}`);
    if (isControl) controls.push({ element, layer, box: inView(element, element.getBoundingClientRect()) });
    if (element.matches("select, input[inputmode]") && !fits(element)) faults.add(`cut off: ${name(element)}`);
  }

  for (const [index, text] of texts.entries()) {
    const others = [...texts.slice(index + 1), ...controls.filter(({ element }) => !element.contains(text.element))];
    for (const other of others.filter(({ layer }) => layer === text.layer)) {
      const { left, right, top, bottom } = common(text.box, other.box);
      if (right - left > SLACK && bottom - top > SLACK) faults.add(`overlap: ${name(text.element)}, ${name(other.element)}`);
    }
  }

  // A large board is meant to scroll both ways.
  const scrollers = [...document.querySelectorAll("body :not([role=grid], [role=grid] *)")].filter((element) => /auto|scroll/.test(style(element).overflowX));
  for (const element of [document.documentElement, ...scrollers]) {
    if (element.scrollWidth > element.clientWidth) faults.add(`scrolls sideways: ${name(element)}`);
  }
  return [...faults];
}
