// Lists text and controls that leave the window or their card, are clipped, or lie on one another.
() => {
  document.getAnimations().forEach((glide) => glide.finish()); // shapes pass one another on their way
  const slack = 1.5;
  const root = probe.one("dialog[open]") ?? probe.one("#app");
  const shown = (e) => e.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !e.closest(".unseen");

  // surroundings returns the fences that an element must stay within, and its layer: the nearest ancestor that floats.
  // What floats is meant to cover what is under it, and to leave the fences around it.
  const known = new Map([[root.parentElement, { fences: [] }]]);
  const surroundings = (e) => {
    if (known.has(e)) return known.get(e);
    const { position, display, overflowX, overflowY } = getComputedStyle(e);
    const floats = /fixed|sticky/.test(position) || e.matches(".file .exact, #chosen .exact");
    let { layer, fences } = floats ? { layer: e, fences: [] } : surroundings(e.parentElement);
    const hasBox = display !== "contents"; // a pane on a phone has none
    if (hasBox && (e.matches(".card, .joined, button, dialog") || /hidden|clip/.test(overflowX))) {
      fences = [{ e, bounds: e.getBoundingClientRect(), scrolls: /auto|scroll/.test(overflowY) }, ...fences];
    }
    known.set(e, { layer, fences });
    return { layer, fences };
  };

  const boxes = [];
  const add = (element, label, rects, ink) => {
    const { layer, fences } = surroundings(element);
    for (const { left, right, top, bottom, width, height } of rects) {
      const blank = (height * (1 - ink)) / 2;
      if (width > slack) boxes.push({ element, fences, layer, label: JSON.stringify(label.slice(0, 30)), left, right, top: top + blank, bottom: bottom - blank });
    }
  };
  for (const control of root.querySelectorAll("button, input, select, textarea")) {
    if (shown(control)) add(control, control.id || control.textContent, control.getClientRects(), 1);
  }
  const range = new Range(); // one for all, since the document updates each range at every change
  for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !shown(parentElement) || parentElement.closest("select, textarea, title")) continue;
    range.setStart(texts.currentNode, data.length - data.trimStart().length);
    range.setEnd(texts.currentNode, data.trimEnd().length);
    // Firefox gives a range too wide a box where each character has a place of its own.
    const measured = parentElement.matches("text[x*=' ']") ? parentElement : range;
    // A line's box is taller than its letters.
    add(parentElement, data, measured.getClientRects(), 0.6);
  }

  const faults = new Set();
  if (!boxes.length) faults.add("nothing is shown");
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth - clientWidth} px too wide`);
  for (const box of boxes) {
    if (box.left < -slack || box.right > clientWidth + slack) faults.add(`${box.label} leaves the window`);
    for (const { e, bounds, scrolls } of box.fences) {
      const outside = box.left < bounds.left - slack || box.right > bounds.right + slack || (!scrolls && box.bottom > bounds.bottom + slack);
      if (outside) faults.add(`${box.label} leaves its ${e.localName} ${e.id}`);
    }
  }
  boxes.sort((a, b) => a.top - b.top);
  for (const [i, a] of boxes.entries()) {
    for (const b of boxes.slice(i + 1)) {
      if (b.top > a.bottom - slack) break;
      const nested = a.element.closest("button")?.contains(b.element);
      if (a.layer === b.layer && !nested && Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack) faults.add(`${a.label} overlaps ${b.label}`);
    }
  }
  return [...faults].slice(0, 6).join("\n");
}
