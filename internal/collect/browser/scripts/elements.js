// Walking, naming and seeing elements, for the scripts that measure a page.

const maxNodes = 60000;

const tidy = (text, most) => text.replace(/\s+/g, " ").trim().slice(0, most).toWellFormed();
const nextFrame = () => new Promise((resolve) => { requestAnimationFrame(resolve); setTimeout(resolve, 250); });

// A form's fields shadow its properties, so that one named "id" or "children" would mislead.
const property = (node, name) => Reflect.get(Element.prototype, name, node);
const attribute = (element, name) => Element.prototype.getAttribute.call(element, name);
const parentOf = (node) => node.assignedSlot ?? Reflect.get(Node.prototype, "parentElement", node) ?? node.parentNode?.host ?? null;

// Styles and boxes hold for one measurement; refresh begins the next.
let known = new Map();
function remembered(compute) {
  return (node) => {
    if (!known.has(compute)) known.set(compute, new Map());
    const values = known.get(compute);
    if (!values.has(node)) values.set(node, compute(node));
    return values.get(node);
  };
}

function refresh() {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
  known = new Map();
}

const styleOf = remembered((element) => getComputedStyle(element));

const boxOf = remembered((node) => {
  if (node instanceof Element) return node.getBoundingClientRect();
  // Spaces at either end may hang outside a box without anything being lost.
  const range = new Range();
  range.setStart(node, node.length - node.data.trimStart().length);
  range.setEnd(node, Math.max(range.startOffset, node.data.trimEnd().length));
  return range.getBoundingClientRect();
});

function childrenOf(element) {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(":scope > summary");
  if (element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement) return [];
  return Reflect.get(Node.prototype, "childNodes", element.shadowRoot ?? element);
}

// rendered yields the elements and texts that are laid out, in the order shown, shadow trees included.
function* rendered(root) {
  const stack = root ? [root] : [];
  for (let count = 0; stack.length && count < maxNodes; count++) {
    const node = stack.pop();
    if (node instanceof Text) yield node;
    if (!(node instanceof Element) || styleOf(node).display === "none") continue;
    yield node;
    const children = childrenOf(node);
    for (let i = children.length - 1; i >= 0; i--) stack.push(children[i]);
  }
}

// containerOf returns the nearest ancestor whose overflow can cut a node off.
const containerOf = remembered((node) => {
  const position = node instanceof Element ? styleOf(node).position : "static";
  let parent = parentOf(node);
  if (position !== "absolute" && position !== "fixed") return parent;
  while (parent && styleOf(parent).transform === "none" && (position === "fixed" || styleOf(parent).position === "static")) parent = parentOf(parent);
  return parent;
});

// The root's overflow, or else the body's, is the viewport's and not its own.
const viewportOwner = () => (styleOf(document.documentElement).overflow === "visible" && document.body) || document.documentElement;
const isBox = (element) => element !== document.documentElement && element !== viewportOwner() && !["inline", "contents"].includes(styleOf(element).display);
const cuts = (overflow) => overflow === "hidden" || overflow === "clip";
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
const isRightToLeft = () => styleOf(document.body ?? document.documentElement).direction === "rtl";

// isFolded recognises text for screen readers only, and collapsed panels.
const isFolded = remembered((element) => {
  const style = styleOf(element);
  if (/^rect\(([01]px,? ?){4}\)$/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath)) return true;
  if (style.overflow !== "visible" && isBox(element)) {
    const box = boxOf(element);
    if ((style.overflowX !== "visible" && box.width <= 2) || (style.overflowY !== "visible" && box.height <= 2)) return true;
  }
  const container = containerOf(element);
  return container !== null && isFolded(container);
});

// isParked recognises what is placed out of view on purpose, such as a closed drawer or a skip link.
const isParked = remembered((element) => {
  const style = styleOf(element);
  const placed = style.position === "fixed" || style.position === "absolute";
  if (placed || style.transform !== "none" || style.translate !== "none") {
    const box = boxOf(element);
    const aside = box.right <= 1 || box.left >= innerWidth - 1;
    const away = box.bottom + scrollY <= 0 || (style.position === "fixed" && box.top >= innerHeight);
    if (box.width > 0 && box.height > 0 && (aside || away)) return true;
  }
  const container = containerOf(element);
  return container !== null && isParked(container);
});

function isVisible(node) {
  const element = node instanceof Element ? node : parentOf(node);
  let boxed = element;
  while (boxed && styleOf(boxed).display === "contents") boxed = parentOf(boxed);
  if (!boxed?.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  if (node !== element && styleOf(element).contentVisibility === "hidden") return false;
  const box = boxOf(node);
  const beforeStart = isRightToLeft() ? box.left + scrollX >= innerWidth + 500 : box.right + scrollX <= -500;
  return box.width > 1 && box.height > 1 && !beforeStart && !isFolded(element) && !isParked(element);
}

const isVisibleText = (node) => node instanceof Text && /\S/.test(node.data) && isVisible(node);

const blockOf = remembered((node) => {
  const parent = parentOf(node);
  const inline = !(node instanceof Element) || /^(inline|contents|ruby|table-cell)/.test(styleOf(node).display);
  return inline && parent ? blockOf(parent) : node;
});

// linesOf returns the visible text in an element, a line for each block.
function linesOf(root) {
  const lines = [];
  let block = null;
  for (const node of rendered(root)) {
    if (isVisibleText(node)) {
      if (blockOf(node) !== block) lines.push("");
      block = blockOf(node);
      lines[lines.length - 1] += node.data;
    } else if (node instanceof HTMLBRElement) {
      block = null;
    } else if (lines.length && (node instanceof Text ? !/\S/.test(node.data) : styleOf(node).display !== "inline")) {
      lines[lines.length - 1] += " ";
    }
  }
  return lines;
}

// selectorOf returns a short selector that matches only this element. " >>> " enters a shadow tree.
function selectorOf(element) {
  const root = element.getRootNode();
  const prefix = root.host ? selectorOf(root.host) + " >>> " : "";
  const isUnique = (selector) => root.querySelectorAll(selector).length === 1;
  let path = "";
  for (let step = element; step; step = step.parentElement) {
    const below = path && " > " + path;
    const tag = CSS.escape(property(step, "localName"));
    const telling = hintsOf(step, tag).find((hint) => isUnique(hint + below));
    if (telling) return prefix + telling + below;
    const twins = [...property(step.parentElement ?? step, "children")].filter((other) => other.localName === step.localName);
    path = (twins.length > 1 && twins.includes(step) ? `${tag}:nth-of-type(${twins.indexOf(step) + 1})` : tag) + below;
    if (below && isUnique(path)) break;
  }
  return (prefix + path).slice(-1000);
}

function hintsOf(element, tag) {
  const usable = (value) => value && /^[\w/.#:[\]-]{1,60}$/.test(value);
  const hints = [];
  if (usable(attribute(element, "id"))) hints.push("#" + CSS.escape(attribute(element, "id")));
  for (const name of ["name", "href"]) {
    if (usable(attribute(element, name))) hints.push(`${tag}[${name}="${attribute(element, name)}"]`);
  }
  const className = [...property(element, "classList")].find(usable);
  if (className) hints.push(`${tag}.${CSS.escape(className)}`);
  return [...hints, tag];
}
