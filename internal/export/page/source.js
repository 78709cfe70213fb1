// The Fortran and the MLIR, and the tree of steps that translate them.

class SourcePane extends Pane {
  exists() {
    return state.pass[this.id].length > 0;
  }

  dependsOn() {
    return [state.pass];
  }

  list() {
    return state.pass[this.id];
  }

  draw({ number, text }) {
    return codeRow(number, "", richText(text));
  }

  textOf({ text }) {
    return plainText(text);
  }

  lights() {
    const source = selectedSource();
    if (this.id === "mlir" && state.selection.of === "fortran") return ({ fortran }) => fortran === source.fortran;
    return ({ number }) => number === source[this.id];
  }

  isCurrent({ number }) {
    return number === currentStep()[this.id];
  }

  pick({ number }) {
    return { selection: { of: this.id, id: number } };
  }

  /** Runs to the step that translates a line. */
  open({ leads }) {
    if (leads) goTo(leads - 1, { remember: true });
    else say("No step translates this line.");
  }
}

/** Names a step with its line of source: "parallel :8". */
function stepName(step) {
  const line = state.pass.sourceLine(step);
  return plainText(step.title) + (line ? ` :${line}` : "");
}

/** Returns the sign of the worst finding that a step causes, if it causes any. */
function findingSign(step) {
  const [worst] = state.pass.findingsAt.get(step.index) ?? [];
  return worst && html("span", { class: "flag", role: "img", "aria-label": worst.severity }, richText(worst.sign));
}

class StepsPane extends Pane {
  static deepest = 8;

  constructor() {
    super("steps", "Steps", "3");
    /** The steps that the reader has unfolded. A change makes a new set. */
    this.unfolded = new Set();
  }

  dependsOn() {
    return [state.pass, state.step, state.mark, this.unfolded];
  }

  /** Lists every stage and every step at the top, and the finer steps down to the current one. */
  list() {
    const { steps } = state.pass;
    this.shown = new Set(this.unfolded);
    for (let step = currentStep(); !step.stage && step.parent >= 0; step = steps[step.parent]) {
      this.shown.add(steps[step.parent]);
    }
    this.caption.replaceChildren(`step ${state.step} of ${steps.length - 1}`);
    return steps.filter((step) => step.stage || step.parent < 0 || this.shown.has(steps[step.parent]));
  }

  draw(step) {
    const hasFiner = state.pass.steps[step.index + 1]?.parent === step.index;
    const fold = hasFiner ? (this.shown.has(step) ? "▾ " : "▸ ") : "  ";
    const line = state.pass.sourceLine(step);
    const title = html(
      "span",
      { class: step.stage ? "code heading" : "code" },
      span("faint", " ".repeat(Math.min(step.depth, StepsPane.deepest)) + fold),
      plainText(step.title),
      findingSign(step),
      step.index === state.mark && span("flag caution", "◆"),
    );
    return html(
      "div",
      { class: step.index > state.step ? "row ahead" : "row" },
      title,
      line > 0 && span("tag faint", `:${line}`),
    );
  }

  textOf(step) {
    return stepName(step);
  }

  isCurrent(step) {
    return step.index === state.step;
  }

  pick(step) {
    return { step: step.index };
  }

  open(step) {
    this.unfolded = this.unfolded.symmetricDifference(new Set([step]));
    update({});
  }

  fold() {
    this.open(currentStep());
  }

  clicked(event) {
    const row = event.target.closest("[data-row]");
    if (row?.classList.contains("current")) this.fold();
    else super.clicked(event);
  }
}
