// Runs before the page's own script. It records faults, tracks the page's unfinished work, and finds elements.
window.probe = { faults: [], unfinished: 0, timers: new Map() };

addEventListener("error", (e) => probe.faults.push("error: " + e.message));
addEventListener("unhandledrejection", (e) => probe.faults.push("rejection: " + e.reason));
addEventListener("securitypolicyviolation", (e) => {
  probe.faults.push(`blocked by ${e.effectiveDirective}: ${e.blockedURI}`);
});
// No test is there to answer the browser's "Leave this page?".
addEventListener("beforeunload", (e) => e.isTrusted && e.stopImmediatePropagation(), true);
// Go prints its panics here.
console.log = console.error = (...words) => probe.faults.push("console: " + words.join(" "));

// Long work yields to the browser by posting a message, so it is unfinished until that message arrives.
// A test can pause it there, by setting probe.holdWork to a function that returns a promise.
const postMessageOnPort = MessagePort.prototype.postMessage;
window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    this.port2.postMessage = async (message) => {
      probe.unfinished++;
      await probe.holdWork?.();
      postMessageOnPort.call(this.port2, message);
    };
    this.port1.addEventListener("message", () => probe.unfinished--);
  }
};

// Reading a file and copying are unfinished work too.
for (const [owner, name] of [
  [Blob, "arrayBuffer"], [Blob, "text"], [ReadableStreamDefaultReader, "read"], [window.Clipboard, "writeText"],
]) {
  const original = owner?.prototype[name];
  if (!original) continue;
  owner.prototype[name] = function (...args) {
    probe.unfinished++;
    return original.apply(this, args).finally(() => probe.unfinished--);
  };
}

// The page puts off some work by a short timer, such as writing the address during a drag.
const { setTimeout: startTimer, clearTimeout: stopTimer } = window;
window.setTimeout = (callback, delay = 0, ...args) => {
  const id = startTimer(() => (probe.timers.delete(id), callback(...args)), delay);
  probe.timers.set(id, delay);
  return id;
};
window.clearTimeout = (id) => (probe.timers.delete(id), stopTimer(id));

const nextFrame = () => new Promise(requestAnimationFrame);

// settled resolves once the page has handled every event so far. Handlers run at once, so what can remain is
// unfinished work, and then one frame in which the page measures its picture.
probe.settled = async () => {
  for (let quiet = 0; quiet < 2; quiet = probe.unfinished ? 0 : quiet + 1) await nextFrame();
};

// rested also waits for the short timers that are running now.
probe.rested = async () => {
  const short = [...probe.timers].filter(([, delay]) => delay <= 1000);
  while (short.some(([id]) => probe.timers.has(id))) await nextFrame();
  await probe.settled();
};

// navigate calls a function that moves within the tab's history, and resolves once the page has shown the new entry.
probe.navigate = async (move) => {
  await new Promise((arrived) => {
    addEventListener("popstate", arrived, { once: true });
    move();
  });
  await probe.settled();
};

probe.all = (selector) => [...document.querySelectorAll(selector)];
probe.one = (selector) => document.querySelector(selector);

// some throws if nothing matches, so that a check of every match cannot pass by an outdated selector.
probe.some = (selector) => {
  const found = probe.all(selector);
  if (!found.length) throw new Error("nothing matches " + selector);
  return found;
};

probe.text = (selector) =>
  probe.some(selector).map((e) => (e.matches("input, textarea, select") ? e.value : e.textContent)).join(" | ");

// aim returns the point that far across an element. It throws unless a click there would reach the element.
probe.aim = (selector, across) => {
  const [element] = probe.some(selector);
  for (const block of ["nearest", "center"]) {
    element.scrollIntoView({ block });
    const box = element.getBoundingClientRect();
    const point = [Math.round(box.left + box.width * across), Math.round(box.top + box.height / 2)];
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
  throw new Error("something covers " + selector);
};
