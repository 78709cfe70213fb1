// The module at the step, with its marks.

/** The kinds of mark, in the order of their numbers. */
const markKinds = ["added", "changed", "moved", "removed", "away", "point"];

class ModulePane extends Pane {
  constructor(id = "module", key = "4") {
    super(id, "Module", key);
    this.element.classList.add("wrapped");
    /** The lines that head a folded function or block. A change makes a new set. */
    this.folded = new Set();
  }

  /** Returns the pass and the step to show. */
  scene() {
    return { pass: state.pass, step: currentStep() };
  }

  dependsOn() {
    const { pass, step } = this.scene();
    return [pass, step, state.terse, state.plain, state.paired, this.folded];
  }

  /** An item is a line, as { version, at }, or a row that stands ahead of one. Either may have a change. */
  list() {
    if (this.pass !== this.scene().pass) this.folded.clear();
    Object.assign(this, this.scene());
    this.module = this.pass.snapshot(this.step.index);
    this.plain = state.plain ? new PlainView(this.pass, this.module) : null;
    this.writeCaption();

    const lines = this.module.lines.map((version, at) => ({ version, at, folded: 0 }));
    const extras = [];
    for (const [kind, at, count, line, text] of groups(pool.lists[this.step.marks], 5)) {
      for (let i = at; i < at + count; i++) lines[i].change = markKinds[kind];
      if (count) lines[at].tag = text;
      else extras.push({ change: markKinds[kind], at, line, text });
    }
    const ahead = Map.groupBy(
      extras.filter(({ line }) => !this.plain || !this.pass.lines[line].clutter),
      ({ at }) => at,
    );

    const items = [];
    for (const item of lines) {
      const head = this.foldOver(item.version);
      if (head) lines[this.module.places[head]].folded++;
      if (head || (state.terse && item.version.extra)) continue;
      for (const row of ahead.get(item.at) ?? []) items.push(row);
      const leftOver = state.terse && this.isBlank(item) && this.isBlank(items.at(-1) ?? item);
      if (!leftOver && !this.plain?.hides(item.at)) items.push(item);
    }
    return items.concat(ahead.get(lines.length) ?? []);
  }

  writeCaption() {
    const { base, index, stats } = this.step;
    const since = base >= 0 && base < index - 1 && `since ${plainText(this.pass.steps[base].title)}`;
    this.caption.replaceChildren();
    furnish(this.caption, {}, [
      state.paired && span("directive heading", `${this.pass.name}, at ${plainText(this.step.title)}`),
      state.terse && span("accent", "code only"),
      since && !state.paired && span("since", since),
      statsText(pool.lists[stats]),
    ]);
  }

  /** Returns the words of a line, as the pane shows them. */
  wordsOf(version) {
    return this.plain?.text(version) ?? version.text;
  }

  isBlank({ version }) {
    return version && this.pass.lines[version.line].blank;
  }

  /** Returns the line that heads the fold over a line, or undefined. */
  foldOver({ line, func, block }) {
    const { places } = this.module;
    return [func, block].find((head) => this.folded.has(head) && places[head] >= 0 && places[head] < places[line]);
  }

  draw(item) {
    const { version, at, change } = item;
    if (change === "removed") {
      const before = this.pass.snapshot(this.step.base);
      return codeRow("", change, richText(this.wordsOf(before.find(item.line)), before));
    }
    if (!version) {
      const row = codeRow("", change, richText(item.text));
      row.classList.toggle("leads", change === "away");
      return row;
    }
    const old = (change === "changed" || change === "moved") && this.pass.versionOf(version.line, this.step.base);
    const row = codeRow(
      at + 1,
      this.isBlank(item) ? "" : change,
      richText(this.wordsOf(version), this.module, old && this.wordsOf(old)),
    );
    row.dataset.line = at + 1;
    const finding = this.pass.findingsOn.get(version.line)?.find(({ step }) => step <= this.step.index);
    if (finding) {
      row.classList.add(finding.severity);
      row.append(html("span", { class: "tag", title: plainText(finding.text) }, richText(finding.sign)));
    }
    if (item.folded) row.append(span("tag accent", `▸ ${counted(item.folded, "line")} folded`));
    else if (item.tag) row.append(html("span", { class: "tag origin" }, richText(item.tag)));
    return row;
  }

  textOf({ version, text }) {
    return plainText(version ? this.wordsOf(version) : text, this.module);
  }

  standIn(item) {
    return item.version ? super.standIn(item) : "";
  }

  lights() {
    return ({ version }) => version && isCovered(version.line);
  }

  isCurrent({ version, at }) {
    return version && !state.selection && at === this.step.main;
  }

  /** Returns the row of a line of the listing, or of the nearest one before it that is shown. */
  rowAt(place) {
    return Math.max(
      this.items.findLastIndex(({ version, at }) => version && at <= place),
      0,
    );
  }

  /** Returns the line that stands for the selection, if the module has one. */
  lead() {
    return state.selection && leadLine();
  }

  aim() {
    const { first, main, last } = this.step;
    const lead = this.lead();
    if (lead) {
      const row = this.rowAt(this.module.places[lead.line]);
      this.show(row, row, this.items.findLastIndex(this.isLit));
    } else if (main >= 0) {
      const point = this.items.findIndex(({ change }) => change === "point");
      const row = this.rowAt(main);
      this.show(row, this.rowAt(first), Math.max(this.rowAt(last), point - row < 10 ? point : 0));
    } else if (this.cursor < 0) {
      this.show(this.items.findIndex(({ version }) => version?.func));
    }
  }

  pick({ version }) {
    return selecting(version?.line);
  }

  /** Unfolds, or goes to where lines moved, or to the definition of a name on the line. */
  open({ version, change, line, folded }) {
    if (folded) this.fold();
    else if (change === "away") visit(line);
    else if (version) chooseLine("Go to", namedBy(version.text), "This line names nothing.");
  }

  /** Folds or unfolds the block that the cursor's label heads, or else the function around the cursor. */
  fold() {
    const { version, at } = this.items[this.cursor] ?? {};
    if (!version?.func) return say("Only a function or a block folds; H hides declarations and metadata.");
    const head = currentModule().lines[at + 1]?.block === version.line ? version.line : version.func;
    this.folded = this.folded.symmetricDifference(new Set([head]));
    update(selecting(head));
  }

  foldAll() {
    this.folded = new Set(
      this.folded.size
        ? []
        : currentModule()
            .lines.map(({ func }) => func)
            .filter(Boolean),
    );
    update({});
  }

  /** Unfolds what is over a line. */
  reveal({ func, block }) {
    this.folded = this.folded.difference(new Set([func, block]));
  }
}
