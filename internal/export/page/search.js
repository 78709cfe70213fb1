// Searching the pane that has the keys.

function beginSearch() {
  const field = byId("search");
  field.placeholder = `Search ${activePane().title}`;
  field.hidden = false;
  field.select();
  field.focus();
}

/** Takes what is typed as a regular expression or, if it is none, as it stands. A capital makes case matter. */
function buildSearch() {
  const field = byId("search");
  const flags = () => (field.value === field.value.toLowerCase() ? "i" : "");
  const compile = () => {
    try {
      return new RegExp(field.value, flags());
    } catch {
      return new RegExp(field.value.replace(/\W/g, "\\$&"), flags());
    }
  };
  field.addEventListener("input", () => update({ pattern: field.value ? compile() : null }));
  field.addEventListener("blur", () => (field.hidden = true));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.stopPropagation();
    activePane().element.focus({ preventScroll: true });
    update({ pattern: event.key === "Enter" && field.value ? compile() : null });
    if (state.pattern) nextMatch(1);
  });
}

function nextMatch(direction) {
  if (!state.pattern) return beginSearch();
  const pane = activePane();
  const matches = [...pane.items.keys()].filter((i) => state.pattern.test(pane.textOf(pane.items[i])));
  if (!matches.length) return say(`Nothing in ${pane.title} matches.`);
  const ahead = matches.filter((i) => (i - pane.cursor) * direction > 0);
  const row = (ahead.length ? ahead : matches).at(direction > 0 ? 0 : -1);
  pane.show(row);
  pane.moveTo(row);
  say(`Match ${matches.indexOf(row) + 1} of ${matches.length}.`);
}
