// The top of the page: the passes, the tools, and the row of stages.

/** The pass that the row of stages was made for. */
let stagesOf = null;

function buildHeader() {
  const choices = passes.map((pass) =>
    button(pass.side, "", () => pass !== state.pass && switchPass(), { title: pass.name }),
  );
  const both = button("both", "|", togglePasses, { id: "both-button" });
  choices.at(-1).append(html("kbd", { "aria-hidden": true }, "p"));
  if (passes.length > 1) byId("passes").append(...choices, both);
  else byId("passes").append(span("directive", passes[0].name));
  byId("tools").prepend(
    passes[0].hints.length ? button("Hint", "A", () => showHints(false), { id: "hint-button" }) : "",
    button("Diff", "d", () => toggleDiff(), { id: "diff-button" }),
    button("Plain", "P", togglePlain, { id: "plain-button", title: "Leave out debug info and bare branches" }),
    button("Search", "/", () => beginSearch(), { id: "search-button" }),
    button("Glossary", "K", () => showGlossary(), { id: "glossary-button" }),
    button("Theme", "T", () => toggleTheme(), { id: "theme-button" }),
    button("Help", "?", () => showHelp(), { id: "help-button" }),
  );
}

function drawStage(stage) {
  const line = state.pass.sourceLine(stage);
  const label = [plainText(stage.title), line > 0 && span("where", `:${line}`), findingSign(stage)];
  return html("li", {}, html("button", { type: "button", onclick: () => goTo(stage.index) }, label));
}

function paintHeader() {
  const { pass } = state;
  const pressed = [...passes.map((one) => one === pass), state.paired];
  byId("passes")
    .querySelectorAll("button")
    .forEach((choice, i) => (choice.ariaPressed = pressed[i]));
  byId("diff-button").ariaPressed = state.diff;
  byId("plain-button").ariaPressed = state.plain;

  const row = byId("stages");
  const hadFocus = row.contains(document.activeElement);
  if (stagesOf !== pass) row.replaceChildren(...(stagesOf = pass).stages.map(drawStage));
  const at = pass.stageAt(state.step);
  const buttons = row.querySelectorAll("button");
  buttons.forEach((element, i) => {
    element.ariaCurrent = pass.stages[i].index === state.step ? "step" : null;
    element.tabIndex = i === Math.max(at, 0) ? 0 : -1; // the arrow keys reach the others
    element.classList.toggle("passed", i <= at);
    element.classList.toggle("marked", pass.stages[i].index === state.mark);
  });
  const current = buttons[Math.max(at, 0)];
  if (!current) return;
  row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}
