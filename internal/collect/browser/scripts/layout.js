// Texts and controls that the present viewport cuts off.

const maxClips = 50;
const maxClipText = 200;
// Glyphs and borders may overhang by this many pixels with nothing lost.
const tolerance = 3;
const carouselWords = /carousel|slider|slideshow|swiper|slick|splide|glide|flickity|marquee|ticker/i;

// Text that is cut short in a wide window too is a teaser, and not the narrow layout's doing.
const wholeTexts = new WeakSet();
function noteWholeTexts() {
  for (const node of rendered(document.body)) {
    if (isVisibleText(node) && !cutBelow(node)) wholeTexts.add(node);
  }
}

async function measureLayout() {
  scrollTo({ left: 0, top: 0, behavior: "instant" });
  await nextFrame();
  await nextFrame();
  refresh();
  const page = document.scrollingElement ?? document.documentElement;
  const scrollable = !cuts(styleOf(viewportOwner()).overflowX);
  const clips = new Map();
  let measured = 0;
  for (const node of rendered(document.body)) {
    const control = isControl(node);
    if (!(control ? isVisible(node) : isVisibleText(node))) continue;
    measured++;
    const element = control ? node : (parentOf(node).closest(anyControl) ?? parentOf(node));
    const cut = cutSideways(node, scrollable) ?? (wholeTexts.has(node) ? cutBelow(node) : null);
    if (cut && !clips.has(element)) clips.set(element, cut);
  }
  const worst = [...clips].sort(([, a], [, b]) => b.lost - a.lost).slice(0, maxClips);
  const clipped = worst.map(([element, cut]) => ({
    selector: selectorOf(element),
    text: tidy(labelOf(element) || attribute(element, "aria-label") || "", maxClipText),
    control: isControl(element),
    ...cut,
  }));
  // Only the window scrolls, and only down: scrollIntoView would slide the clipped text into sight.
  if (worst.length) scrollTo({ top: boxOf(worst[0][0]).top - innerHeight / 3, behavior: "instant" });
  return { overflow: scrollable ? Math.max(0, page.scrollWidth - innerWidth) : 0, measured, clipped };
}

const outside = (box, left, right) => Math.round(Math.min(box.width, Math.max(0, left - box.left) + Math.max(0, box.right - right)));

function cutSideways(node, scrollable) {
  const box = boxOf(node);
  let outermost = node;
  for (let container = containerOf(node); container; outermost = container, container = containerOf(container)) {
    if (!isBox(container)) continue;
    const style = styleOf(container);
    if (scrolls(style.overflowX) && container.scrollWidth > container.clientWidth) return null;
    if (!cuts(style.overflowX)) continue;
    const pixels = outside(box, boxOf(container).left, boxOf(container).right);
    if (pixels > tolerance) return isMeantToBeCut(node, container) ? null : { lost: true, pixels };
  }
  const pixels = outside(box, 0, innerWidth);
  if (pixels <= tolerance || slides(node, null)) return null;
  // A page scrolls only towards the end of its lines, and what is fixed not at all.
  const beforeStart = isRightToLeft() ? box.right > innerWidth + tolerance : box.left < -tolerance;
  return { lost: !scrollable || beforeStart || styleOf(outermost).position === "fixed", pixels };
}

function cutBelow(text) {
  const box = boxOf(text);
  for (let container = containerOf(text); container; container = containerOf(container)) {
    const style = styleOf(container);
    if (!isBox(container) || style.overflowY === "visible") continue;
    if (scrolls(style.overflowY)) return null;
    const pixels = Math.round(Math.min(box.height, box.bottom - boxOf(container).bottom));
    if (pixels <= parseFloat(styleOf(parentOf(text)).fontSize) / 2) continue;
    const expandable = style.webkitLineClamp !== "none" || parentOf(container)?.querySelector(":scope > [aria-expanded=false]");
    return expandable || slides(text, container) ? null : { lost: true, pixels };
  }
  return null;
}

function isMeantToBeCut(node, container) {
  // An ellipsis shortens a title on purpose, but no price is meant to be.
  if (styleOf(container).textOverflow === "ellipsis") return !/\p{Sc}/u.test(node.textContent);
  const replacedByPicture = node instanceof Text && Math.abs(parseFloat(styleOf(parentOf(node)).textIndent)) >= 100;
  return replacedByPicture || slides(node, container);
}

// slides recognises a carousel between a node and the box that cuts it off.
function slides(node, container) {
  for (let element = parentOf(node); element && element !== document.body; element = parentOf(element)) {
    if (isCarousel(element)) return true;
    if (element === container) break;
    if (container && isSlide(element, boxOf(container))) return true;
  }
  return false;
}

const isCarousel = remembered((element) =>
  carouselWords.test(["class", "id", "aria-roledescription"].map((name) => attribute(element, name)).join(" ") + element.localName) ||
  (styleOf(element).animationIterationCount === "infinite" && styleOf(element).transform !== "none"));

// A slide fills its frame, and has its like beside it.
function isSlide(element, frame) {
  const box = boxOf(element);
  const fills = (other) => boxOf(other).width > frame.width * 0.75 && boxOf(other).width <= frame.width + tolerance;
  return fills(element) && !element.matches("td, th") && [element.previousElementSibling, element.nextElementSibling].some((other) =>
    other?.localName === element.localName && Math.abs(boxOf(other).width - box.width) < 1 && Math.abs(boxOf(other).left - box.left) >= box.width - 1);
}
