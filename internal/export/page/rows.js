// The panes that are rows of facts: the allocas, the scopes, the calls, the variables, the details and the findings.

class RowsPane extends Pane {
  /** A longer list is drawn in chunks, and its cells do not line up. */
  static aligned = 400;

  /** rowsAt returns the ids of the pane's rows, for the state as it is. */
  constructor(id, title, key, rowsAt) {
    super(id, title, key);
    this.rowsAt = rowsAt;
    this.element.classList.add("facts");
  }

  list() {
    return Array.from(this.rowsAt(), (id) => pool.rows[pool.rows[id].since > state.step ? pool.rows[id].early : id]);
  }

  /** Rows of several cells that follow each other in one table share a grid, so that their cells line up. */
  fill(items) {
    if (items.length > RowsPane.aligned) return super.fill(items);
    super.fill([]);
    this.items = items;
    let grid;
    items.forEach((item, i) => {
      const count = pool.lists[item.cells].length;
      const table = `${item.table} of ${count}`;
      if (grid?.dataset.table !== table) {
        grid = this.element.appendChild(html("div", { class: "table", role: "none", "data-table": table }));
        grid.dataset.columns = Math.min(count, 6);
      }
      grid.append(this.adopt(this.draw(item), i));
    });
  }

  draw(item) {
    const cells = pool.lists[item.cells].map((text) =>
      html("span", { class: "cell" }, richText(text, currentModule())),
    );
    const first = html("span", { class: "first" }, span("guide", plainText(item.indent)), cells[0]);
    const row = html("div", { class: "fact" }, first, cells.slice(1));
    row.classList.toggle("wrong", Boolean(item.wrong));
    row.classList.toggle("leads", Boolean(item.leads));
    return row;
  }

  textOf({ cells }) {
    return pool.lists[cells].map((text) => plainText(text, currentModule())).join("  ");
  }

  /** A row is lit if it is about the selection, or about what the selected line names or is in. */
  lights() {
    const line = selectedLine();
    const ties = new Set(line ? [line.scope, ...namedBy(line.text)].filter(Boolean) : []);
    const { mlir } = selectedSource();
    return (row) => isCovered(row.line) || ties.has(row.line) || ties.has(row.scope) || (mlir && row.mlir === mlir);
  }

  isCurrent({ current }) {
    return current;
  }

  aim() {
    const matters = [this.isLit, (row) => row.wrong, (row) => row.current];
    const i = matters.map((test) => this.items.findIndex(test)).find((index) => index >= 0) ?? 0;
    this.show(i, i, Math.min(i + 3, this.items.length - 1));
  }

  pick({ line, mlir }) {
    if (currentModule().find(line)) return selecting(line);
    return mlir ? { selection: { of: "mlir", id: mlir } } : {};
  }

  open({ line, leads }) {
    if (leads) goTo(leads - 1, { remember: true });
    else if (line) visit(line);
  }
}

/** What the selected line is. Those words were read at the last step that changed the line. */
class DetailsPane extends RowsPane {
  constructor() {
    super("details", "Details", "5", () => pool.lists[this.subject().details]);
  }

  exists() {
    return state.detailed;
  }

  dependsOn() {
    return [state.pass, state.step, state.selection];
  }

  subject() {
    const lead = leadLine();
    const { details, main } = currentStep();
    if (details && (!state.selection || lead === currentModule().lines[main])) return { details, step: state.step };
    return lead ?? { details: 0 };
  }

  list() {
    const { details, step } = this.subject();
    this.caption.replaceChildren(details && step !== state.step ? `as of step ${step}` : "");
    this.element.dataset.empty = !state.selection
      ? "Select a line of the module to see what it is, and where it came from."
      : leadLine()
        ? "There is no more to say of this line."
        : "The module has nothing of the selected line at this step.";
    return super.list();
  }

  draw(item) {
    const row = super.draw(item);
    row.classList.toggle("leads", Boolean(item.leads || currentModule().find(item.line)));
    return row;
  }

  lights() {
    return () => false;
  }

  pick() {}
}

class FindingsPane extends Pane {
  constructor() {
    super("findings", "Findings", "!");
    this.element.classList.add("wrapped");
  }

  exists() {
    return state.pass.findings.length > 0;
  }

  dependsOn() {
    return [state.pass];
  }

  list() {
    this.caption.replaceChildren(state.pass.tally);
    return state.pass.findings;
  }

  draw({ text, step }) {
    return html(
      "div",
      { class: "row leads" },
      html("span", { class: "prose" }, richText(text)),
      span("tag faint", stepName(state.pass.steps[step])),
    );
  }

  textOf({ text }) {
    return plainText(text);
  }

  isCurrent({ step }) {
    return step === state.step;
  }

  aim() {
    if (this.items[this.cursor]?.step === state.step) this.show(this.cursor);
    else super.aim();
  }

  /** Goes to the step that causes a finding, and selects what is at fault. */
  open({ step, line, mlir }) {
    const selection = line ? { of: "line", id: line } : mlir ? { of: "mlir", id: mlir } : null;
    update({ step, selection, diff: false }, { remember: true });
  }
}
