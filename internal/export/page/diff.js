// The diff of the step against its base, or against any other step.

class DiffPane extends Pane {
  constructor() {
    super("diff", "Diff", "d");
    this.element.classList.add("wrapped");
    /** The folds that were opened, by their first lines. A change makes a new set. */
    this.opened = new Set();
    const picker = (id, label, field) =>
      html("select", { id, "aria-label": label, onchange: ({ target }) => update({ [field]: Number(target.value) }) });
    this.fromPicker = picker("diff-from", "Compare from", "mark");
    this.toPicker = picker("diff-to", "Compare to", "step");
    this.stats = html("span", { id: "diff-stats", class: "stats" });
    this.layoutButton = button("Side by side", "s", () => toggleSplit());
    this.caption.append(this.fromPicker, span("faint", "→"), this.toPicker, this.stats, this.layoutButton);
  }

  base() {
    return state.mark ?? currentStep().base;
  }

  isSplit() {
    return state.split ?? !narrow.matches;
  }

  dependsOn() {
    return [state.pass, state.step, this.base(), this.isSplit(), state.plain, this.opened];
  }

  list() {
    const { pass } = state;
    this.before = pass.snapshot(this.base());
    const rows = pairLines(pass, this.before, currentModule());
    const differs = rows.some((row) => row.change);
    this.offer(this.fromPicker, this.base());
    this.offer(this.toPicker, state.step);
    this.stats.replaceChildren();
    furnish(this.stats, {}, differs ? statsText(countChanges(pass, rows)) : ["no difference"]);
    this.layoutButton.ariaPressed = this.isSplit();
    this.plain = state.plain && { old: new PlainView(pass, this.before), now: new PlainView(pass, currentModule()) };
    const isShown = (row) => ["old", "now"].some((side) => row[side] && !this.plain[side].hidesLine(row[side].line));
    return foldSame(gather(pass, this.plain ? rows.filter(isShown) : rows, this.isSplit()), this.opened);
  }

  /** Fills a picker with the stages, and the step that it is at. */
  offer(picker, chosen) {
    const steps = state.pass.steps.filter((step) => step.stage || step.index === chosen);
    const options = steps.map((step) => new Option(stepName(step), step.index));
    picker.replaceChildren(...(chosen < 0 ? [new Option("the start", -1)] : []), ...options);
    picker.value = chosen;
  }

  /** Makes the old or the new side of a row. */
  side(item, which) {
    const [version, snapshot, other] =
      which === "old" ? [item.old, this.before, "now"] : [item.now, currentModule(), "old"];
    const wordsOn = (side) => item[side] && (this.plain ? this.plain[side].text(item[side]) : item[side].text);
    if (!version) return html("div", { class: "row empty" });
    const [gone, come] = item.change === "moved" ? ["away", "moved"] : ["removed", "added"];
    const code = richText(wordsOn(which), snapshot, item.change && item.change !== "replaced" && wordsOn(other));
    return codeRow(snapshot.places[version.line] + 1, item.change && (which === "old" ? gone : come), code);
  }

  draw(item) {
    if (item.fold || item.change === "away") {
      return html("div", { class: `fold leads ${item.change ?? ""}` }, this.textOf(item));
    }
    if (this.isSplit()) return html("div", { class: "pair" }, this.side(item, "old"), this.side(item, "now"));
    return this.side(item, item.only ?? (item.now ? "now" : "old"));
  }

  textOf({ fold, change, count, then, old, now }) {
    const nameOf = (id) => plainText(currentModule().find(id)?.name ?? 0);
    if (fold) return `⋯ ${counted(count, "unchanged line")}${then.func ? `, then in ${nameOf(then.func)}` : ""}`;
    if (change === "away") return `← ${counted(count, "line")} moved to ${nameOf(currentModule().find(old.line).func)}`;
    return now ? plainText(now.text, currentModule()) : plainText(old.text, this.before);
  }

  lights() {
    return ({ now }) => now && isCovered(now.line);
  }

  aim() {
    const lead = leadLine();
    const led = this.items.findIndex(({ now, change }) => now && now === lead && (change || state.selection));
    const row = Math.max(led >= 0 ? led : this.items.findIndex(({ change }) => change), 0);
    this.show(row, row - 3, Math.min(row + this.pageRows(), this.items.length - 1));
  }

  pick({ now }) {
    return selecting(now?.line);
  }

  /** Opens a fold, goes to the other end of a move, or shows a line in the module. */
  open({ fold, change, old, now }) {
    if (fold) {
      this.opened = new Set([...this.opened, fold]);
      update({ from: this });
    } else if (change === "away") {
      update(selecting(old.line));
    } else if (now) {
      visit(now.line);
    }
  }

  fold() {
    if (this.items[this.cursor]?.fold) this.open(this.items[this.cursor]);
  }
}
