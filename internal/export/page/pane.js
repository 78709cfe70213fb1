// What all panes share: a list of rows with a cursor, which draws only the rows near the screen.

class Pane {
  /**
   * Rows are drawn in chunks, as they come near the screen. Until then, a list of up to short rows
   * has their plain text in their place, so that the browser can search it.
   */
  static chunk = 16;
  static short = 3000;

  constructor(id, title, key) {
    Object.assign(this, { id, title, key, items: [], elements: [], chunks: [], cursor: -1 });
    this.caption = html("div", { class: "caption" });
    this.element = html("div", {
      id,
      class: "pane",
      role: "listbox",
      tabindex: 0,
      "aria-label": title,
      onclick: (event) => this.clicked(event),
      onfocus: () => state.pane !== id && update({ pane: id, from: this }),
    });
    const drawNear = (entries) => entries.forEach((entry) => entry.isIntersecting && this.drawChunk(entry.target));
    this.watcher = new IntersectionObserver(drawNear, { root: this.element, rootMargin: "50% 0px" });
  }

  // A pane defines list, draw and textOf, and those of the rest that it needs.

  /** Reports whether the page has anything for this pane. */
  exists() {
    return true;
  }
  /** Returns the values that its rows depend on. */
  dependsOn() {
    return [state.pass, state.step];
  }
  /** Returns an item for each row. */
  list() {}
  /** Makes an item's row. */
  draw(item) {}
  /** Returns an item as it is searched and copied. */
  textOf(item) {}
  /** Returns a test for the items that are counterparts of the selection. */
  lights() {
    return () => false;
  }
  /** Reports whether the step is about an item. */
  isCurrent(item) {
    return false;
  }
  /** Acts on an item that the cursor came to, and on one that Enter was pressed on. */
  pick(item) {}
  open(item) {}

  /** Scrolls to the selection, or else to what the step is about. */
  aim() {
    const lit = this.items.findIndex(this.isLit);
    const i = lit >= 0 ? lit : this.items.findIndex((item) => this.isCurrent(item));
    if (i >= 0) this.show(i, i, lit >= 0 ? this.items.findLastIndex(this.isLit) : i);
  }

  /** Brings the rows up to date, and returns whether the pane is to be aimed. It is called only for one in sight. */
  refresh() {
    const differs = (a, b = []) => a.some((value, i) => value !== b[i]);
    const [depends, aimed] = [this.dependsOn(), [state.pass, state.step, state.selection]];
    const stale = differs(depends, this.depends);
    this.isLit = state.selection ? this.lights() : () => false;
    if (stale) this.fill(this.list());
    const astray = (stale || differs(aimed, this.aimed)) && state.from !== this;
    Object.assign(this, { depends, aimed });
    return astray;
  }

  /** Marks the cursor, the selection and what a search has found. */
  dressAll() {
    this.elements.forEach((_, i) => this.dress(i));
    if (this.elements[this.cursor]) this.element.setAttribute("aria-activedescendant", this.elements[this.cursor].id);
    else this.element.removeAttribute("aria-activedescendant");
  }

  fill(items) {
    Object.assign(this, { items, elements: [], chunks: [], cursor: Math.min(this.cursor, items.length - 1) });
    this.watcher.disconnect();
    for (let start = 0; start < items.length; start += Pane.chunk) {
      const rows = items.slice(start, start + Pane.chunk);
      const text = items.length <= Pane.short && rows.map((item) => this.standIn(item)).join("");
      const chunk = html("div", { class: "far", role: "none", "data-start": start }, text);
      chunk.style.containIntrinsicHeight = `${rows.length}lh`;
      this.chunks.push(chunk);
      this.watcher.observe(chunk);
    }
    this.element.replaceChildren(...this.chunks);
  }

  standIn(item) {
    return `${this.textOf(item)}\n`;
  }

  drawChunk(chunk) {
    if (!chunk.isConnected || !chunk.classList.contains("far")) return;
    const start = Number(chunk.dataset.start);
    const rows = this.items.slice(start, start + Pane.chunk).map((item, i) => this.adopt(this.draw(item), start + i));
    chunk.replaceChildren(...rows);
    chunk.classList.remove("far");
  }

  /** Makes an element row i of the list. */
  adopt(element, i) {
    this.elements[i] = Object.assign(element, { id: `${this.id}-${i}`, role: "option" });
    element.setAttribute("data-row", i);
    this.dress(i);
    return element;
  }

  dress(i) {
    const [element, item] = [this.elements[i], this.items[i]];
    const looks = [this.isLit(item), this.isCurrent(item), state.pattern?.test(this.textOf(item)), i === this.cursor];
    if (!element.dressed && !looks.some(Boolean)) return; // as most rows are
    element.dressed = looks.some(Boolean);
    ["lit", "current", "found"].forEach((name, k) => element.classList.toggle(name, Boolean(looks[k])));
    element.ariaSelected = i === this.cursor;
  }

  /** Draws the rows that may be in sight with row i, and returns the first and the last of them. */
  approach(i) {
    const reach = Math.ceil(innerHeight / 30);
    const [first, last] = [Math.max(i - reach, 0), Math.min(i + reach, this.items.length - 1)];
    this.chunks.slice(first / Pane.chunk, last / Pane.chunk + 1).forEach((chunk) => this.drawChunk(chunk));
    return [first, last];
  }

  /** Returns how far down the pane's content row i starts and ends. */
  extent(i) {
    const { top, bottom } = this.elements[i].getBoundingClientRect();
    const origin = this.element.getBoundingClientRect().top - this.element.scrollTop;
    return [top - origin, bottom - origin];
  }

  /** Puts the cursor on row main, and shows it with as much as fits of the rows from first to last. */
  show(main, first = main, last = main) {
    if (!(main >= 0 && main < this.items.length)) return;
    this.cursor = main;
    const [least, most] = this.approach(main);
    const rows = [clamp(first, least, main), main, clamp(last, main, most)];
    const [[top], [mainTop, mainBottom], [, bottom]] = rows.map((i) => this.extent(i));
    const { clientHeight: room, scrollTop: now } = this.element;
    if (top >= now && bottom <= now + room) return;
    const wanted = bottom - top <= room ? top - (room - (bottom - top)) / 3 : top - room / 10;
    const lowest = mainBottom + Math.min(bottom - mainBottom, room / 2) - room;
    this.element.scrollTop = Math.min(Math.max(wanted, lowest), mainTop);
  }

  /** Moves the cursor, as the reader does. */
  moveTo(i) {
    if (!this.items.length) return;
    this.cursor = clamp(i, 0, this.items.length - 1);
    this.approach(this.cursor);
    const [top, bottom] = this.extent(this.cursor);
    const { element } = this;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, bottom - element.clientHeight));
    update({ ...this.pick(this.items[this.cursor]), from: this });
  }

  /** Returns the number of rows that a page key moves by. */
  pageRows() {
    return Math.max(
      1,
      Math.floor(this.element.clientHeight / parseFloat(getComputedStyle(this.element).lineHeight)) - 2,
    );
  }

  /** A first click picks a row. A second follows the name that it is on, or is Enter. */
  clicked({ target }) {
    const row = target.closest("[data-row]");
    if (!row || !getSelection().isCollapsed) return;
    const i = Number(row.dataset.row);
    const again = i === this.cursor && row.classList.contains("lit");
    if (again && target.dataset.link) visit(Number(target.dataset.link));
    else if (row.classList.contains("leads")) this.open(this.items[(this.cursor = i)]);
    else this.moveTo(i);
  }
}

/** Returns the change that selects a line of the module, or none for 0. */
const selecting = (id) => (id ? { selection: { of: "line", id } } : {});
