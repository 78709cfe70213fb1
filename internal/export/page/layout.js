// Which pane is where. Panes share boxes, each with tabs; a narrow screen has one box.

const narrow = matchMedia("(max-width: 860px)");

const panes = Object.fromEntries(
  [
    new SourcePane("fortran", "Fortran", "1"),
    new SourcePane("mlir", "MLIR", "2"),
    new StepsPane(),
    new ModulePane(),
    new DiffPane(),
    new DetailsPane(),
    new RowsPane("allocas", "Alloca stack", "6", () => state.pass.allocas.at(state.step)),
    new RowsPane("scopes", "!dbg scopes", "7", () => state.pass.scopes.at(state.step)),
    new RowsPane("calls", "Calls", "8", () => state.pass.calls),
    new RowsPane("variables", "Variables", "9", () => state.pass.variables),
    new FlowPane(),
    new FindingsPane(),
    new RunPane(),
    new TwinPane(),
    new TiesPane(),
  ].map((pane) => [pane.id, pane]),
);
panes.fortran.element.classList.add("wrapped");

/** The columns of each layout, the boxes in a column, and the panes in a box. */
const layouts = {
  wide: [
    [["fortran"], ["mlir", "steps"]],
    [["module"], ["details", "calls", "variables", "findings"]],
    [["allocas", "flow"], ["scopes"]],
  ],
  diff: [[["diff"]]],
  paired: [
    [["module"], ["ties"]],
    [["twin"], ["fortran"]],
  ],
  run: [[["fortran"]], [["run", "module"]]],
  narrow: [
    [
      [
        "run",
        "module",
        "twin",
        "ties",
        "fortran",
        "flow",
        "details",
        "allocas",
        "scopes",
        "calls",
        "variables",
        "mlir",
        "steps",
        "findings",
      ],
    ],
  ],
};

/** The panes that were brought to the front of their boxes, the latest first. */
let fronts = [];
/** What the boxes on the screen were made for. */
let arranged = "";

/** Brings a pane to the front of its box, and leaves the keys where they are. */
function raise(id) {
  fronts = [id, ...fronts.filter((other) => other !== id)];
}

/** Gives a pane the keys. */
function focusPane(id) {
  if (id === "details") state.detailed = true;
  if (!panes[id].exists()) return say(`This page has no ${panes[id].title}.`);
  update({ pane: id, diff: id === "diff" });
  panes[id].element.focus({ preventScroll: true });
}

function layoutName() {
  if (state.diff) return "diff";
  if (narrow.matches) return "narrow";
  const has = (name) => layouts[name].flat(2).includes(state.pane);
  if (state.paired && has("paired")) return "paired";
  return currentStep().run && has("run") ? "run" : "wide";
}

/** Returns the columns to show, with each box as { ids, front }. */
function chooseLayout() {
  let columns = layouts[layoutName()];
  if (state.zoomed) columns = [columns.flat().filter((ids) => ids.includes(state.pane))];
  const boxOf = (all) => {
    const hidden = all[0] === "details" && !state.detailed && !all.includes(state.pane);
    const ids = hidden ? [] : all.filter((id) => panes[id].exists());
    return { ids, front: fronts.find((id) => ids.includes(id)) ?? ids[0] };
  };
  return columns.map((boxes) => boxes.map(boxOf).filter(({ front }) => front)).filter((boxes) => boxes.length);
}

function drawBox({ ids, front }) {
  const tabs = ids.map((id) =>
    button(panes[id].title, panes[id].key, () => focusPane(id), { "aria-pressed": id === front, "data-pane": id }),
  );
  const heading = html("div", { class: "tabs" }, html("div", { class: "names" }, tabs), panes[front].caption);
  return html(
    "section",
    { class: "box", "data-front": front, "aria-label": panes[front].title },
    heading,
    panes[front].element,
  );
}

function paintPanes() {
  if (state.diff) state.pane = "diff";
  else if (state.pane === "diff" || !Object.hasOwn(panes, state.pane) || !panes[state.pane].exists())
    state.pane = "module";
  raise(state.pane);

  const columns = chooseLayout();
  const rearranged = JSON.stringify(columns) !== arranged;
  const shown = columns.flat().map(({ front }) => panes[front]);
  const hidden = new Set(shown.filter(({ element }) => !element.isConnected));
  if (rearranged) {
    const hadFocus = byId("panes").contains(document.activeElement);
    const tops = shown.map(({ element }) => element.scrollTop);
    const drawColumn = (boxes) => html("div", { class: "column", "data-first": boxes[0].ids[0] }, boxes.map(drawBox));
    byId("panes").dataset.layout = layoutName();
    byId("panes").replaceChildren(...columns.map(drawColumn));
    shown.forEach(({ element }, i) => (element.scrollTop = tops[i]));
    document.querySelector(`[data-pane="${state.pane}"]`).scrollIntoView({ inline: "nearest", block: "nearest" });
    arranged = JSON.stringify(columns);
    if (hadFocus) panes[state.pane].element.focus({ preventScroll: true });
  }
  for (const pane of shown) pane.element.parentElement.classList.toggle("active", pane.id === state.pane);
  // Each pane has its rows before any is measured, so that the browser lays them out once.
  for (const pane of shown.filter((one) => one.refresh() || hidden.has(one))) pane.aim();
  for (const pane of shown) pane.dressAll();
}
