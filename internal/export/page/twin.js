// The other pass beside this one, and the map entries that tie the two.

/** Returns the stage that the reader is at or past. Only stages have a like in the other pass. */
const currentStage = () => state.pass.stages[Math.max(state.pass.stageAt(state.step), 0)];

const otherPass = () => passes.find((pass) => pass !== state.pass);

const currentTies = () => pool.lists[currentStage()?.ties ?? 0];

/** The module of the other pass. It is there to be read: the selection stays in this pass. */
class TwinPane extends ModulePane {
  constructor() {
    super("twin", "");
    this.title = "Other pass";
  }

  exists() {
    return state.paired;
  }

  scene() {
    const pass = otherPass();
    return { pass, step: pass.steps[currentStage()?.other ?? pass.start] };
  }

  /** Lights the other end of the selected map entry, or else what comes from the selection's line of Fortran. */
  lights() {
    const { of, id, twin } = state.selection;
    const end =
      twin ??
      currentTies()
        .map((row) => pool.rows[row])
        .find(({ line }) => of === "line" && line === id)?.twin;
    if (end) return ({ version, at }) => version && at === end - 1;
    const { fortran } = selectedSource();
    return ({ version }) => fortran && version?.block && this.pass.lines[version.line].fortran === fortran;
  }

  lead() {
    return this.items.find(this.isLit)?.version;
  }

  pick() {}

  /** Makes this the pass that the reader is in, at the line. */
  open({ version }) {
    update({ pass: this.pass, step: this.step.index, mark: null, selection: null, ...selecting(version?.line) });
    focusPane("module");
  }

  fold() {}
}

class TiesPane extends RowsPane {
  constructor() {
    super("ties", "Map entries", "", currentTies);
  }

  exists() {
    return state.paired;
  }

  lights() {
    return ({ line, twin }) => isCovered(line) && (state.selection.twin ?? twin) === twin;
  }

  /** On the device, all entries are parameters on one line, so the selection also names the entry's other end. */
  pick({ line, twin }) {
    return { selection: line ? { of: "line", id: line, twin } : null };
  }
}

function togglePasses() {
  if (!otherPass()) return say("This page has one pass.");
  update({ paired: !state.paired, diff: false, zoomed: false, pane: "module" });
}
