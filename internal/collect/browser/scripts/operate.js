// Working a page's controls, and reading the state that it is in.

const isShown = (element) => isVisible(element) || [...(element.labels ?? [])].some(isVisible);
const isSensitive = (field) => field.type === "password" || /\b(cc-|one-time-code)|password/.test(attribute(field, "autocomplete") ?? "");
const isToggle = (field) => field.type === "checkbox" || field.type === "radio";
const fieldName = (field) => (attribute(field, "name") || attribute(field, "id") || selectorOf(field)) + (isToggle(field) ? "=" + field.value : "");

function valueOf(field) {
  if (isToggle(field)) return field.checked ? "on" : "";
  return tidy(field instanceof HTMLSelectElement ? field.selectedOptions[0]?.label ?? "" : field.value ?? field.textContent, maxLine);
}

function inspect(element) {
  refresh();
  return {
    selector: selectorOf(element), shown: isShown(element), address: element.href ?? "",
    disabled: element.matches(":disabled, [aria-disabled=true]"),
    checked: element.checked ?? attribute(element, "aria-checked") === "true",
    field: isSensitive(element) ? "" : fieldName(element), value: isSensitive(element) ? "" : valueOf(element),
  };
}

function readScene() {
  refresh();
  const elements = [...rendered(document.body)].filter((node) => node instanceof Element);
  const fields = elements.filter((element) => element.matches("input:not([type=hidden], [type=submit], [type=button]), select, textarea"));
  const live = elements.filter((element) => element.matches("[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output"));
  return {
    url: location.href,
    announced: live.filter((element) => !isVisible(element) && element.checkVisibility({ visibilityProperty: true })).map((element) => tidy(element.innerText ?? "", maxLine)).filter(Boolean),
    busy: elements.some((element) => element.matches("[aria-busy=true]") || (element.matches("progress, [role=progressbar]") && isVisible(element))),
    fields: Object.fromEntries(fields.filter((field) => !isSensitive(field)).map((field) => [fieldName(field), valueOf(field)])),
    exposesSecret: fields.some((field) => isSensitive(field) && field.type !== "password" && field.value),
  };
}

function holds(outer, inner) {
  while (inner && inner !== outer) inner = parentOf(inner);
  return Boolean(inner);
}

// pointAt returns a place where a click lands on the element or its label, or null if it is covered.
function pointAt(element) {
  const surfaces = [element, ...(element.labels ?? [])];
  for (const surface of surfaces) {
    surface.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    refresh();
    for (const box of surface.getClientRects()) {
      const x = box.left + box.width / 2, y = box.top + box.height / 2;
      const hit = surface.getRootNode().elementFromPoint(x, y);
      if (surfaces.some((candidate) => holds(candidate, hit))) return { x, y };
    }
  }
  return null;
}

function notify(field) {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

// prepareTyping selects a field's text and returns true, or sets a picker's value itself.
function prepareTyping(field, text) {
  field.focus();
  if (/^(date|time|datetime-local|month|week|color|range)$/.test(field.type) || !text) {
    field.value = text;
    notify(field);
    return false;
  }
  if (field.select) field.select();
  else getSelection().selectAllChildren(field);
  return true;
}

function chooseOption(select, wanted) {
  const options = [...(select.options ?? [])].filter((option) => !option.disabled);
  const label = (option) => tidy(option.label, maxLine).toLowerCase();
  const option = options.find((option) => option.value === wanted || label(option) === wanted.toLowerCase()) ??
    options.find((option) => label(option).startsWith(wanted.toLowerCase()));
  if (!option) return false;
  select.focus();
  option.selected = true;
  notify(select);
  return true;
}

function focused() {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element === document.body ? null : element;
}

const stops = new Map([[null, 0]]);
const composites = ["radiogroup", "tablist", "menu", "menubar", "listbox", "toolbar", "tree", "grid"].map((role) => `[role=${role}]`).join(", ");

// locateFocus says where the focus is. Beside means in the target's group, where arrow keys move it.
function locateFocus(target) {
  const element = focused();
  if (!stops.has(element)) stops.set(element, stops.size);
  const sameRadios = target.type === "radio" && element?.type === "radio" && element.name === target.name;
  return {
    stop: stops.get(element), selector: element ? selectorOf(element) : "",
    on: element === target || element?.ariaActiveDescendantElement === target,
    beside: sameRadios || holds(target.closest(composites) ?? target, element),
  };
}

// appearance sums up all that could mark an element as focused: its own looks, and those of what wraps or labels it.
function appearance(element) {
  refresh();
  const clear = (colour) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);
  const parent = parentOf(element);
  const parts = [element, parent, parent && parentOf(parent), element.nextElementSibling, ...(element.labels ?? []), ...element.children];
  const looks = parts.filter((part) => part && isVisible(part)).flatMap((part) => [null, "::before", "::after"].map((pseudo) => {
    const style = getComputedStyle(part, pseudo);
    if (pseudo && style.content === "none") return "";
    const outlined = style.outlineStyle !== "none" && parseFloat(style.outlineWidth) > 0 && !clear(style.outlineColor);
    const bordered = /[1-9]/.test(style.borderWidth);
    return [outlined && style.outline, bordered && style.borderColor + style.borderWidth, style.boxShadow, style.backgroundColor, style.backgroundImage,
      style.color, style.textDecorationLine, style.fontWeight, style.transform, style.filter, style.opacity, style.content].join();
  }));
  const typed = element.isContentEditable || (element.matches(":read-write") && !/^(date|time|month|week)/.test(element.type));
  const caret = element === focused() && typed && isVisible(element) && !clear(styleOf(element).caretColor);
  return looks.join(";") + caret;
}
