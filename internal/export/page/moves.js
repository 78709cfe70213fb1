// What the keys and the buttons do.

const activePane = () => panes[state.pane];

function goTo(step, options) {
  const index = clamp(step, 0, state.pass.steps.length - 1);
  const { pane } = state.pass.steps[index];
  if (panes[pane] && !narrow.matches) raise(pane); // a lesson speaks of it
  update({ step: index }, options);
}

const nextStep = (direction) => goTo(state.step + direction);

function nextStage(direction) {
  const { pass, step } = state;
  const stage = pass.stages[direction > 0 ? pass.stageAt(step) + 1 : pass.stageAt(step - 1)];
  goTo(stage?.index ?? direction * Infinity);
}

/** Goes to the same construct in the other pass. */
function switchPass() {
  const pass = otherPass();
  if (!pass) return say("This page has one pass.");
  const step = currentStage()?.other ?? pass.start;
  update({ pass, step, mark: null, selection: state.selection?.of === "fortran" ? state.selection : null });
}

/** Selects a line and shows it in the module. Back returns to where the reader was. */
function visit(id) {
  const line = currentModule().find(id);
  if (!line) return say("That line is not in the module at this step.");
  panes.module.reveal(line);
  const plain = state.plain && !new PlainView(state.pass, currentModule()).hidesLine(id);
  const terse = state.terse && !line.extra;
  update({ ...selecting(id), pane: "module", diff: false, terse, plain }, { remember: true });
  panes.module.element.focus({ preventScroll: true });
}

/** Calls act with the selected line of the module, even if this step does not have it. */
function withLine(act) {
  const id = state.selection?.of === "line" ? state.selection.id : leadLine()?.line;
  if (id) act(id, state.pass.lines[id].versions);
  else say("Select a line of the module first.");
}

function runToLine() {
  const { of, id } = state.selection ?? {};
  if (of === "fortran" || of === "mlir") panes[of].open(state.pass[of].find(({ number }) => number === id));
  else withLine((line, [first]) => update({ ...selecting(line), step: first.step }));
}

function nextEdit(direction) {
  withLine((id, versions) => {
    const ahead = versions.filter(({ step }) => (step - state.step) * direction > 0);
    if (ahead.length) update({ ...selecting(id), step: ahead.at(direction > 0 ? 0 : -1).step });
    else say("No step that way changes this line.");
  });
}

function showHistory() {
  withLine((id, versions) =>
    choose(
      "The steps that changed this line",
      versions.map(({ step, text }) => {
        const name = `step ${step}, ${stepName(state.pass.steps[step])}`;
        return {
          text: name,
          draw: () => [html("div", { class: "heading" }, name), richText(text, state.pass.snapshot(step))],
          act: () => update({ ...selecting(id), step }, { remember: true }),
        };
      }),
    ),
  );
}

function showUses() {
  withLine((id) => {
    const users = currentModule().lines.filter(({ text }) => namedBy(text).includes(id));
    chooseLine(
      "Uses",
      users.map(({ line }) => line),
      "No line names this one.",
    );
  });
}

function pickFunction() {
  const functions = currentModule().lines.filter(({ line, func }) => line === func);
  if (!functions.length) return say("No function has a body.");
  choose(
    "Go to a function",
    functions.map(({ line, name }) => ({ text: plainText(name), act: () => visit(line) })),
  );
}

function pickStep() {
  const { steps, stages } = state.pass;
  const choices = [...stages, ...steps.filter((step) => !step.stage)].map((step) => ({
    text: `${step.index}  ${stepName(step)}`,
    act: () => goTo(step.index, { remember: true }),
  }));
  choose("Go to a step", choices);
}

function nextFinding() {
  const pane = panes.findings;
  const { findings } = state.pass;
  if (!findings.length) return say("There are no findings.");
  const here = findings[pane.asked]?.step === state.step;
  pane.asked = here ? (pane.asked + 1) % findings.length : 0;
  pane.cursor = pane.asked;
  raise(pane.id);
  if (panes.details === activePane()) state.pane = "module";
  pane.open(findings[pane.asked]);
}

const toggleDiff = () => focusPane(state.diff ? "module" : "diff");

const toggleSplit = () => update({ diff: true, split: !panes.diff.isSplit() });

const togglePlain = () => update({ plain: !state.plain });

function toggleMark() {
  const marked = state.mark !== state.step;
  update({ mark: marked ? state.step : null });
  say(marked ? "Marked. Go to another step, and d shows what differs." : "The mark is gone.");
}

function nextChange(direction) {
  const pane = state.diff ? panes.diff : panes.module;
  const isChange = (i) => pane.items[i]?.change && pane.items[i].change !== "point";
  const starts = [...pane.items.keys()].filter((i) => isChange(i) && !isChange(i - 1));
  if (!starts.length) return say("This step changes nothing in the module.");
  const ahead = starts.filter((i) => (i - pane.cursor) * direction > 0);
  const row = (ahead.length ? ahead : starts).at(direction > 0 ? 0 : -1);
  pane.show(row, row - 2, row + 8);
  update({ from: pane });
  say(`Change ${starts.indexOf(row) + 1} of ${starts.length}.`);
}

/** Opens a pane that shares a box, or if it has the keys, puts it away again. */
function toggleView(id) {
  if (state.pane !== id) return focusPane(id);
  fronts = fronts.filter((other) => other !== id);
  focusPane("module");
}

function toggleTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

function toggleWrap() {
  activePane().element.classList.toggle("wrapped");
  activePane().show(activePane().cursor);
}

/** Shifts the lines of a pane that does not wrap them. */
function pan(direction) {
  const pane = activePane();
  if (pane.element.classList.contains("wrapped")) return say("This pane wraps its lines; W turns that off.");
  pane.shift = Math.max((pane.shift ?? 0) + 8 * direction, 0);
  pane.element.style.setProperty("--shift", `${-pane.shift}ch`);
}

function copyRow() {
  const pane = activePane();
  if (!pane.items[pane.cursor]) return say("Select a line first.");
  const copying = navigator.clipboard?.writeText(pane.textOf(pane.items[pane.cursor])) ?? Promise.reject();
  copying.then(
    () => say("Copied."),
    () => say("The browser does not let this page copy."),
  );
}

function dropOne() {
  if (state.pattern) update({ pattern: null });
  else if (state.zoomed) update({ zoomed: false });
  else if (state.diff) toggleDiff();
  else if (state.paired) togglePasses();
  else update({ selection: null });
}
