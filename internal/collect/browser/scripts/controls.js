// The controls of a page as a sighted person meets them. Their roles, names
// and states are added from the accessibility tree.

const maxControls = 300;
const maxLabel = 300;
const longestClickableText = 80;

const nativeControls = "a[href], button, input:not([type=hidden]), select, textarea, summary, [contenteditable=''], [contenteditable=true]";
const controlRoles = "button link checkbox radio switch tab menuitem menuitemcheckbox menuitemradio option combobox textbox searchbox slider spinbutton treeitem";
const anyControl = [nativeControls, ...controlRoles.split(" ").map((role) => `[role~=${role}]`)].join(", ");

const isControl = (node) => node instanceof Element && node.matches(anyControl);
const holdsControl = (element) => [...rendered(element)].some(isControl);

let controls = [];

// findControls picks the controls, given the nodes that listen for clicks.
function findControls(listening) {
  refresh();
  const listeners = new Set(listening);
  const modal = [...document.querySelectorAll("dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true]")].some(isVisible);
  const found = [...rendered(document.body)].filter((node) => {
    if (!isControl(node) && !(listeners.has(node) && actsAsControl(node, listeners))) return false;
    // What lies behind an open dialog is rightly hidden from assistive technology.
    if (modal && node.closest("[aria-hidden=true]")) return false;
    // A styled checkbox is often invisible itself, and operated through its label.
    return isVisible(node) || [...(node.labels ?? [])].some(isVisible);
  });
  // Where there are too many, links give way to the rest.
  const isLink = (element) => element.localName === "a";
  const kept = new Set([...found.filter((element) => !isLink(element)), ...found.filter(isLink)].slice(0, maxControls));
  controls = found.filter((element) => kept.has(element));
  return controls;
}

// actsAsControl tells a clickable element from a container that listens on behalf of what it holds.
function actsAsControl(element, listeners) {
  if (element.matches("body, main, form, label, dialog, video, audio, canvas, iframe")) return false;
  for (let parent = parentOf(element); parent; parent = parentOf(parent)) {
    if (isControl(parent) || parent.localName === "label") return false;
  }
  const box = boxOf(element);
  if (box.width * box.height > (innerWidth * innerHeight) / 4 || holdsControl(element)) return false;
  if ([...element.querySelectorAll("*")].some((inner) => listeners.has(inner))) return false;
  return styleOf(element).cursor === "pointer" || element.textContent.trim().length <= longestClickableText;
}

function describeControls() {
  return controls.map((element) => ({
    selector: selectorOf(element),
    tag: element.localName.slice(0, 50),
    label: tidy(labelOf(element), maxLabel),
    actual: actualStates(element),
    focusable: element.tabIndex >= 0 && !element.matches(":disabled, a:not([href], [tabindex])") && !element.closest("[inert]"),
  }));
}

const textOf = (element) => linesOf(element).join(" ");

function referenced(element, name) {
  const ids = attribute(element, name)?.split(/\s+/) ?? [];
  return ids.map((id) => element.getRootNode().getElementById?.(id)).filter(Boolean);
}

function labelOf(element) {
  if (element.matches("input:is([type=submit], [type=button], [type=reset])")) return element.value;
  if (!element.matches("input, select, textarea, [role=textbox], [role=combobox], [role=searchbox], [contenteditable]")) return textOf(element);
  const labels = element.labels?.length ? [...element.labels] : referenced(element, "aria-labelledby");
  return labels.map(textOf).join(" ").trim() || looseLabelOf(element);
}

// looseLabelOf reads a label that stands beside a field without being tied to it.
function looseLabelOf(element) {
  const beside = element.matches("[type=checkbox], [type=radio]") ? element.nextElementSibling : element.previousElementSibling;
  return beside?.localName === "label" && !beside.control ? textOf(beside) : "";
}

function actualStates(element) {
  const actual = {};
  const targets = referenced(element, "aria-controls");
  if (element.hasAttribute("aria-expanded") && targets.length) {
    const shown = targets.some((target) => [...rendered(target)].some((node) => isVisibleText(node) || (isControl(node) && isVisible(node))));
    // A "read more" panel shows its beginning even while it is collapsed.
    const partly = shown && targets.some((target) => cuts(styleOf(target).overflowY) && target.scrollHeight > target.clientHeight + 2);
    if (!partly && !targets.some((target) => target.contains(element))) actual.expanded = String(shown);
  }
  const tickBox = "input:is([type=checkbox], [type=radio])";
  const box = element.matches(tickBox) ? element : element.hasAttribute("aria-checked") && element.querySelector(tickBox);
  if (box) actual.checked = box.indeterminate ? "mixed" : String(box.checked);
  if (element.matches("[role=tab]") && targets.length && sharesNoPanel(element)) actual.selected = String(targets.some(isVisible));
  return Object.keys(actual).length ? actual : undefined;
}

// Tabs that all fill one panel cannot be told apart by whether it is shown.
function sharesNoPanel(tab) {
  const panel = attribute(tab, "aria-controls");
  return [...tab.getRootNode().querySelectorAll("[role=tab]")].every((other) => other === tab || attribute(other, "aria-controls") !== panel);
}
