// Unfolds the page, and lists what is wrong with it as it is drawn.
(() => {
  document.querySelectorAll("details").forEach((fold) => { fold.open = true; });
  const faults = new Set();
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.add(`the page is ${root.scrollWidth} px wide`);
  if (window.ran || document.getElementById("planted")) faults.add("text became markup");
  if (getComputedStyle(document.body).maxWidth === "none") faults.add("the policy blocked the style");
  if (!root.lang) faults.add("no language");
  for (const tag of ["h1", "main", "body > header", "body > footer"]) {
    if (document.querySelectorAll(tag).length !== 1) faults.add(`not exactly one ${tag}`);
  }
  for (const control of document.querySelectorAll("a, button, summary, img")) {
    if (!(control.ariaLabel || control.alt || control.textContent.trim())) faults.add(`an unnamed ${control.localName}`);
  }
  for (const image of document.images) {
    if (!image.naturalWidth) faults.add("a picture did not load");
  }

  const luminance = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((n) => n / 255).map((c) => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const backdrop = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? backdrop(element.parentElement) : colour;
  };
  for (const element of document.body.querySelectorAll(":not(script)")) {
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const ratio = luminance(getComputedStyle(element).color) / luminance(backdrop(element));
    if (Math.max(ratio, 1 / ratio) < 4.5) faults.add(`low contrast in ${element.localName}.${element.className}`);
  }
  return [...faults];
})()
