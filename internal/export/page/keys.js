// The keys, which are the explorer's. The help is made from the same table.

const moveBy = (rows) => activePane().moveTo(activePane().cursor + rows);

function enter() {
  const pane = activePane();
  if (pane.items[pane.cursor]) pane.open(pane.items[pane.cursor]);
}

/** A binding is some keys, what they do, and a function for each. */
const one = (key, help, act) => ({ help, acts: { [key]: act } });
const pair = (forward, back, help, act) => ({ help, acts: { [forward]: () => act(1), [back]: () => act(-1) } });

const bindings = {
  Step: [
    pair("ArrowRight", "ArrowLeft", "next and previous stage", nextStage),
    pair(".", ",", "next and previous single step", nextStep),
    pair("End", "Home", "last and first step", (direction) => goTo(direction * Infinity)),
    one("i", "step into this construct", () => nextStep(1)),
    one("o", "step over it", () => goTo(currentStep().over)),
    one("O", "step out of the construct around", () => goTo(currentStep().out)),
    one("r", "run to the selected line", runToLine),
    pair("c", "C", "next and previous edit of this line", nextEdit),
    one("!", "next finding", nextFinding),
    one(":", "go to a step", pickStep),
    one("p", "host or device pass", switchPass),
  ],
  Ask: [
    one("Enter", "go to a definition, callee or node", enter),
    one("u", "list the uses of this value", showUses),
    one("w", "the steps that changed this line", showHistory),
    one("b", "go back", () => history.back()),
    one("e", "read all about this step", explain),
    one("Escape", "drop the search, view or selection", dropOne),
  ],
  Learn: [
    one("a", "the answer to a lesson's question", toggleAnswer),
    one("A", "a hint; again, the next one", () => showHints(false)),
    one("K", "the glossary, from this line's terms on", showGlossary),
    one("S", "the list of lessons", showLessons),
    one(">", "the next lesson", nextLesson),
  ],
  Compare: [
    one("d", "diff of this step, or since the mark", toggleDiff),
    one("m", "mark this step as the diff's base", toggleMark),
    pair("]", "[", "next and previous change", nextChange),
    one("s", "side by side or unified", toggleSplit),
  ],
  Move: [
    pair("ArrowDown", "ArrowUp", "select a line", moveBy),
    pair("j", "k", "the same", moveBy),
    pair("PageDown", "PageUp", "a page down and up", (direction) => moveBy(direction * activePane().pageRows())),
    pair("G", "g", "bottom and top", (direction) => moveBy(direction * Infinity)),
    {
      help: "go to a pane; so does Tab",
      label: "1 to 7",
      acts: Object.fromEntries(
        Object.values(panes)
          .filter(({ key }) => /[1-7]/.test(key))
          .map(({ key, id }) => [key, () => focusPane(id)]),
      ),
    },
    pair("l", "h", "scroll right and left", pan),
    one("/", "search this pane, by regexp", beginSearch),
    pair("n", "N", "next and previous match", nextMatch),
    one("f", "pick a function", pickFunction),
  ],
  See: [
    one("8", "calls: who runs what", () => toggleView("calls")),
    one("9", "variables, through each construct", () => toggleView("variables")),
    one("0", "control flow, with the regions boxed", () => toggleView("flow")),
    one("|", "host and device side by side", togglePasses),
    one("P", "plain: no bare branches or !dbg", togglePlain),
    one("z", "zoom this pane", () => update({ zoomed: !state.zoomed })),
    one(" ", "fold or unfold", () => activePane().fold?.()),
    one("F", "fold or unfold every function", () => panes.module.foldAll()),
    one("H", "hide declarations and metadata", () => update({ terse: !state.terse })),
    one("W", "wrap this pane's long lines", toggleWrap),
    one("I", "hide or show the details", () => update({ detailed: !state.detailed, pane: "module" })),
    one("T", "dark or light colours", toggleTheme),
    one("y", "copy the line", copyRow),
    one("?", "this help", showHelp),
  ],
};

const keyNames = {
  ArrowRight: "→",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
  PageDown: "PgDn",
  PageUp: "PgUp",
  Escape: "Esc",
  " ": "Space",
};

const actions = new Map(
  Object.values(bindings)
    .flat()
    .flatMap(({ acts }) => Object.entries(acts)),
);

/** The explorer's keys that need the engine, which a page does not have. */
const engineKeys = new Set(["=", "x", "D", "R", "X"]);

function showHelp() {
  const drawBinding = ({ help, label, acts }) => [
    html(
      "dt",
      {},
      (label ? [label] : Object.keys(acts)).map((key) => html("kbd", {}, keyNames[key] ?? key)),
    ),
    html("dd", {}, help),
  ];
  const drawSection = ([title, rows]) =>
    html("section", {}, html("h3", {}, title), html("dl", {}, rows.flatMap(drawBinding)));
  const signs = Object.entries(changes).map(([change, { sign, said }]) => span(`stat-${change}`, `${sign} ${said}`));
  openDialog(
    "Keys",
    html(
      "p",
      {},
      "Click a line to light its counterparts. On the selected line, a click on a name goes to its definition. " +
        "The address bar always holds a link to what you see.",
    ),
    html("p", { class: "legend" }, signs),
    html("div", { class: "help" }, Object.entries(bindings).map(drawSection)),
  );
}

function explain() {
  const findings = (state.pass.findingsAt.get(state.step) ?? []).map(({ text }) => ({ telling: "alarm", text }));
  const story = paragraphsOf(currentStep().story).filter(({ text }) => !findings.some((one) => one.text === text));
  openDialog(stepName(currentStep()), [...story, ...findings].map(drawParagraph));
}

/** Obeys a key, unless it is the browser's own, or means something to the control that has the focus. */
function pressed(event) {
  const { key, target } = event;
  const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const taken =
    target.closest("input, select") ||
    (target.closest("button, a") && (key === "Enter" || key === " ")) ||
    (target.id === "story" && /^(Arrow|Page)(Up|Down)$/.test(key));
  if (key === "A" && byId("dialog").open) byId("another-hint")?.click();
  if (modified || taken || byId("dialog").open) return;
  if (engineKeys.has(key)) say("That key runs the engine, so only ompscope itself has it.");
  if (!actions.has(key)) return;
  event.preventDefault();
  state.keyHeld = event.repeat;
  actions.get(key)();
  state.keyHeld = false;
}
