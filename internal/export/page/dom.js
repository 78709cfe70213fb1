// Making elements. Text from the input is only ever a text node or an attribute's value.

const byId = (id) => document.getElementById(id);

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/** Makes an element. An attribute whose name starts with "on" is a listener. */
const html = (tag, attributes, ...children) => furnish(document.createElement(tag), attributes, children);

/** Makes an element of a picture. */
const svg = (tag, attributes, ...children) =>
  furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function span(className, text) {
  const element = document.createElement("span");
  element.className = className;
  element.textContent = text;
  return element;
}

/** Makes a button. If a key does the same, it shows the key. */
function button(label, key, onclick, attributes = {}) {
  const hint = key && html("kbd", { "aria-hidden": true }, key);
  return html("button", { type: "button", "aria-keyshortcuts": key || undefined, onclick, ...attributes }, label, hint);
}

const clamp = (n, least, most) => Math.max(least, Math.min(n, most));

const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

let statusTimer;

/** Tells the reader something, for a few seconds. */
function say(message) {
  byId("status").textContent = message;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => (byId("status").textContent = ""), 4000);
}
