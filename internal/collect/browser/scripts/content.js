// What a page says once its scripts have run.

const maxDocument = 10 << 20;
const maxText = 1 << 20;
const maxLine = 5000;
const longestBlank = 1500;

// awaitContent waits for the page to draw, and a little longer while it is all but empty.
async function awaitContent() {
  do await nextFrame();
  while (document.scripts.length && (document.body?.innerText.trim().length ?? 0) < 20 && performance.now() < emptyUntil);
}
const emptyUntil = performance.now() + longestBlank;

function readContent() {
  if (!/^https?:$/.test(location.protocol)) throw new Error("its scripts replaced it with another document");
  refresh();
  const html = "<!DOCTYPE html>\n" + document.documentElement.outerHTML;
  if (html.length > maxDocument) throw new Error("its document is larger than 10 MB");
  let room = maxText;
  const text = linesOf(document.body).map((line) => tidy(line, maxLine)).filter((line) => line && (room -= line.length) > 0);
  noteWholeTexts();
  return { html: html.toWellFormed(), text, direction: isRightToLeft() ? "rtl" : "ltr" };
}
