// Lists what the back row could not read on the slide: small text, scrolling, or a picture that leaves the screen empty.
() => {
  const faults = new Set();
  for (const texts = document.createTreeWalker(probe.one("#app"), NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const { data, parentElement: e } = texts.currentNode;
    if (!data.trim() || e.closest(".unseen, title") || !e.checkVisibility({ visibilityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.().d ?? 1);
    if (size < 15.95) faults.add(`${JSON.stringify(data.slice(0, 30))} is ${size.toFixed(1)} px`);
  }
  for (const e of [document.documentElement, ...probe.all("#main, #slide, #slide .card")]) {
    if (e.scrollHeight > e.clientHeight + 1) faults.add(`${e.id || e.localName} is ${e.scrollHeight - e.clientHeight} px too tall`);
  }
  for (const field of probe.all("#slide input[type=text]")) {
    if (field.scrollWidth > field.clientWidth) faults.add(`${field.id} is too narrow for ${field.value}`);
  }
  const cards = probe.some("#slide .card").map((e) => e.getBoundingClientRect());
  const covered = cards.reduce((sum, box) => sum + box.width * box.height, 0) / (innerWidth * innerHeight);
  if (covered < 0.45) faults.add(`the picture has ${Math.round(100 * covered)}% of the screen`);
  for (const room of probe.all(".hands-on .canvas")) {
    const share = room.querySelector("svg > g").getBoundingClientRect().height / room.clientHeight;
    if (share < 0.5) faults.add(`a finished picture has ${Math.round(100 * share)}% of its room`);
  }
  return [...faults].slice(0, 6).join("\n");
}
