// Where the reader is, and the URL's fragment that says so.

const state = {
  pass: passes[0],
  step: passes[0].start,
  /** What the reader chose, as { of: "line", "fortran" or "mlir", id }, or null. */
  selection: null,
  /** The pane that the last change came from, which is then not scrolled. */
  from: null,
  /** The pane that keys go to, and whether it has the whole screen. */
  pane: "module",
  zoomed: false,
  diff: false,
  /** The step that the diff is against, or null for the step's own base. */
  mark: null,
  /** Whether the diff is side by side; null leaves that to the width. */
  split: null,
  /** Whether declarations and metadata are hidden. */
  terse: false,
  plain: false,
  detailed: true,
  /** Whether the other pass is shown beside this one. */
  paired: false,
  pattern: null,
  /** Whether the step's question is answered, and how many hints were asked for. */
  answered: false,
  hints: 0,
  /** While a key repeats, the URL waits: a browser takes only so many changes of it. */
  keyHeld: false,
};

const currentStep = () => state.pass.steps[state.step];
const currentModule = () => state.pass.snapshot(state.step);

/** What draws the page, in order. */
const painters = [];

/** Changes the state and draws the page. With remember, the browser's Back button undoes the change. */
function update(change, { remember = false } = {}) {
  const { pass, step } = state;
  Object.assign(state, { from: null }, change);
  if (state.pass !== pass || state.step !== step) {
    state.answered = false;
    if (currentStep().run && !change.pane && state.from?.id !== "steps") state.pane = "run";
  }
  for (const paint of painters) paint();
  if (remember || !state.keyHeld) saveFragment(remember);
}

function saveFragment(remember) {
  const fragment = writeFragment();
  if (fragment === location.hash) return;
  if (remember) location.assign(fragment);
  else location.replace(fragment);
}

/** Returns the line of the module that is selected, if one is and the module has it. */
function selectedLine() {
  return state.selection?.of === "line" ? currentModule().find(state.selection.id) : undefined;
}

/** Reports whether a line of the module is selected, or comes from the selected line of source. */
function isCovered(id) {
  const { of, id: chosen } = state.selection ?? {};
  return Boolean(of && id) && (of === "line" ? id : state.pass.lines[id][of]) === chosen;
}

/** Returns the line of the module that stands for the selection, or with none for the step. */
function leadLine() {
  const { lines } = currentModule();
  if (!state.selection) return lines[currentStep().main];
  const covered = lines.filter((version) => isCovered(version.line));
  return covered.find((version) => version.block) ?? covered[0];
}

/** Returns the selection's lines of Fortran and of MLIR. Either may be 0. */
function selectedSource() {
  const { of, id } = state.selection ?? {};
  if (of === "line") return state.pass.lines[id];
  if (of === "mlir") return { mlir: id, fortran: state.pass.mlir.find((line) => line.number === id)?.fortran };
  return { mlir: 0, fortran: id ?? 0 };
}

function writeFragment() {
  const fields = new URLSearchParams();
  if (passes.length > 1) fields.set("pass", state.pass.side);
  fields.set("step", state.step);
  if (selectedLine()) fields.set("line", currentModule().places[state.selection.id] + 1);
  else if (state.selection && state.selection.of !== "line") fields.set(state.selection.of, state.selection.id);
  if (state.diff) fields.set("diff", state.mark ?? "step");
  if (state.paired) fields.set("both", 1);
  if (state.plain) fields.set("plain", 1);
  if (state.pane !== (currentStep().run ? "run" : "module") && !state.diff) fields.set("pane", state.pane);
  return `#${fields}`;
}

/** Returns the state that the URL asks for. What the page does not have is passed over. */
function readFragment() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const number = (name) => (/^\d+$/.test(fields.get(name)) ? Number(fields.get(name)) : undefined);
  const pass = passes.find((one) => one.side === fields.get("pass")) ?? passes[0];
  const step = pass.steps[number("step")]?.index ?? pass.start;
  const line = pass.snapshot(step).lines[number("line") - 1];
  const of = ["fortran", "mlir"].find((name) => pass[name].some((one) => one.number === number(name)));
  const selection = line ? { of: "line", id: line.line } : of ? { of, id: number(of) } : null;
  const mark = pass.steps[number("diff")]?.index ?? null;
  const usual = pass.steps[step].run ? "run" : "module";
  const views = {
    diff: fields.has("diff"),
    plain: fields.has("plain"),
    paired: fields.has("both") && passes.length > 1,
  };
  return { pass, step, selection, mark, ...views, pane: fields.get("pane") ?? usual };
}
